// Build mode: the student writes the recurrence, and the table fills as they type.
#pragma once

#include "lesson/effects.h"
#include "lesson/modes/mode_state.h"
#include "problems/catalogue.h"
#include "recurrence/judge.h"

namespace coinline {

namespace build {

struct TypeBase {
  std::string text;
};
struct TypeRecurrence {
  std::string text;
};
/// Plays the recurrence from the start, if it could be read.
struct Submit {};

using Action = std::variant<TypeBase, TypeRecurrence, Submit>;
void handle(Lesson& lesson, const Action& action, Effects& effects);

}  // namespace build

/// Before a recurrence is begun. The problem gives the base case.
std::shared_ptr<const JudgedRecurrence> baseAlone(const Problem& problem);

struct BuildState {
  using Action = build::Action;
  static const ModeRules rules;
  static const ModeView view;

  std::string base{defaultProblem().baseText};
  std::string recurrence{};
  Signature writtenFor{};  ///< The texts stay when the reader goes to another problem.
  std::optional<ExpressionDiagnostic> diagnostic{};  ///< Why they cannot be read.
  std::string lastBase = base;                       ///< The last texts that could be.
  std::string lastRecurrence{};
  std::shared_ptr<const JudgedRecurrence> judged = baseAlone(defaultProblem());  ///< Of those.
};

}  // namespace coinline
