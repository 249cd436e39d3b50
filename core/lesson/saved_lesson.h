// Undo, and the lesson as text that Undo and the browser's history keep: the settings of its link,
// of any length, and then what no link holds, such as half-typed fields and waiting quizzes.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

SavedLesson save(const Lesson& lesson);

/// Opens the saved lesson in the same surroundings, with the same undo history.
void restore(Lesson& lesson, const std::vector<Setting>& saved);

/// The same, but the student keeps their present recurrence and preferences.
void restoreRow(Lesson& lesson, const std::vector<Setting>& saved);

/// Adds to a lesson that is being saved, unless the value is empty.
void saveIfSet(std::vector<Setting>& saved, std::string name, const std::string& value);

/// Call it before the row is replaced.
void keepForUndo(Lesson& lesson, Effects& effects);

/// Call it before a quiz or a game starts over.
void keepProgressForUndo(Lesson& lesson, Effects& effects);

void undoOrRedo(Lesson& lesson, bool isUndo, Effects& effects);

/// Starts the mode afresh, with a way back.
void restart(Lesson& lesson, Effects& effects);

}  // namespace coinline
