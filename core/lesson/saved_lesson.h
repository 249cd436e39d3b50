// A lesson as text, for Undo and for the browser's history: the settings of its link, of any
// length, and then what no link holds, such as half-typed fields and quizzes that were put away.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

SavedLesson save(const Lesson& lesson);

/// Opens the saved lesson in the same surroundings, with the same undo history.
void restore(Lesson& lesson, const std::vector<Setting>& saved);

/// The same, but the student keeps their present recurrence and preferences.
void restoreRow(Lesson& lesson, const std::vector<Setting>& saved);

/// Adds to a lesson that is being saved, unless the value is empty.
void keep(std::vector<Setting>& saved, std::string name, const std::string& value);

}  // namespace coinline
