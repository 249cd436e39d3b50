// The way back from whatever replaces a student's row, quiz or game.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

/// Call it before the row is replaced.
void keepForUndo(Lesson& lesson, Effects& effects);

/// Call it before a quiz or a game starts over.
void keepProgressForUndo(Lesson& lesson, Effects& effects);

void undo(Lesson& lesson, Effects& effects);
void redo(Lesson& lesson, Effects& effects);

/// Starts the mode afresh, with a way back.
void restart(Lesson& lesson, Effects& effects);

}  // namespace coinline
