// Every formula that a lesson holds is written in its notation, so a change of notation converts
// them all: the student's draft, a lecturer's problem, and what the options asked for.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

/// The row, the step and the work in each mode stay as they are.
void setNotation(Lesson& lesson, const Notation& notation);

}  // namespace coinline
