// Making a mistake on purpose, trying a row that exposes it, and coming back from both.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

void seekFirstWrongStep(Lesson& lesson);

/// Goes to the first step that the mistake spoils. Null returns to where the student was before.
void chooseMistake(Lesson& lesson, const Mistake* mistake, Effects& effects);

/// Puts the problem's `rowToTry` in the place of the student's own.
void tryRow(Lesson& lesson, Effects& effects);

}  // namespace coinline
