// Watch mode: any method or mistake, step by step. Only here is a very long row a map.
#pragma once

#include "base/diagnostic.h"
#include "lesson/effects.h"
#include "lesson/modes/mode_state.h"
#include "trace/trace.h"

namespace coinline {

namespace watch {

struct TypeCell {
  std::string text;
};
/// To the step that writes the cell whose name was typed.
struct GoToCell {};
/// From any mode, to the one run that steps through a very long row.
struct ShowMap {};

using Action = std::variant<TypeCell, GoToCell, ShowMap>;
void handle(Lesson& lesson, const Action& action, Effects& effects);

}  // namespace watch

struct WatchState {
  using Action = watch::Action;
  static const ModeRules rules;
  static const ModeView view;

  std::string cellText{};         ///< Where to go on the map, as typed.
  std::optional<Step> mapStep{};  ///< Where the student left this row's map.
};

}  // namespace coinline
