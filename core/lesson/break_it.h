// Making a mistake on purpose, trying a row that exposes it, and coming back from both.
#pragma once

#include "lesson.h"

namespace coinline {

void seekFirstWrongStep(Lesson& lesson);

/// Goes to the first step that the mistake spoils. None returns to where the student was before.
void chooseMistake(Lesson& lesson, Mistake mistake);

/// The row that "Try" offers. Empty if the run is right, or the row on show makes the point.
Row rowToTry(const Lesson& lesson);

void tryRow(Lesson& lesson);

}  // namespace coinline
