// Homework is a quiz on a row of the student's own, which they can neither change nor start again.
#pragma once

#include "lesson/effects.h"
#include "lesson/modes/mode_state.h"

namespace coinline {

struct Homework {
  std::string assignment{};  ///< Empty if the lesson is no homework.
  std::string student{};     ///< Empty while the page asks.
  std::string typedName{};
  bool lacksName = false;    ///< The student tried to go on without one.
  bool isNameFixed = false;  ///< A course system gave it.

  bool isSet() const { return !assignment.empty(); }
  bool asksForName() const { return isSet() && student.empty(); }
};

namespace homework {

struct TypeName {
  std::string text;
};
struct SubmitName {};
struct ChangeName {};
struct FixName {};

using Action = std::variant<TypeName, SubmitName, ChangeName, FixName>;
void handle(Lesson& lesson, const Action& action, Effects& effects);

}  // namespace homework

}  // namespace coinline
