// Edit mode: a lecturer writes a problem of their own, and its table fills as they type.
#pragma once

#include <variant>

#include "lesson/effects.h"
#include "lesson/modes/mode_state.h"
#include "problems/custom.h"

namespace coinline {

namespace edit {

/// Opens the editor: on the lecturer's own problem, or on a copy of the one on show.
struct Begin {};
struct TypeText {
  std::string CustomTexts::* field;
  std::string text;
};
struct ChooseInput {
  InputKind kind;
};
struct ChooseTable {
  TableShape shape;
};
/// Plays the problem from the start, if it can fill its table.
struct Finish {};

using Action = std::variant<Begin, TypeText, ChooseInput, ChooseTable, Finish>;
void handle(Lesson& lesson, const Action& action, Effects& effects);

}  // namespace edit

/// The texts are the lesson's own, since every mode runs the problem that they make.
struct EditState {
  using Action = edit::Action;
  static const ModeRules rules;
  static const ModeView view;
};

/// What is wrong with a lecturer's problem, on this row. Empty if nothing is.
std::string problemError(const Lesson& lesson);
/// The same, as the refusal of whatever needs the problem to work.
std::optional<Diagnostic> refusalOfProblem(const Lesson& lesson);

}  // namespace coinline
