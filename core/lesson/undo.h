// The way back from whatever replaces a student's row, quiz or game.
#pragma once

#include "lesson.h"

namespace coinline {

/// Call it before the row is replaced.
void keepForUndo(Lesson& lesson);

/// Call it before a quiz or a game starts over.
void keepProgressForUndo(Lesson& lesson);

void undo(Lesson& lesson);
void redo(Lesson& lesson);

}  // namespace coinline
