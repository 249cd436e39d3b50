// What is wrong with a lesson, and the way its text was read, in words.
#pragma once

#include <string>

#include "lesson.h"
#include "problem_messages.h"

namespace coinline {

// Each is empty when all is well.

/// What is wrong with the row's text and the options. It shows under the row.
std::string noteErrorIn(const Lesson& lesson);

/// What is wrong with the moves or the recurrence. It shows under their fields.
std::string entryErrorIn(const Lesson& lesson);

/// Both.
std::string errorIn(const Lesson& lesson);

/// How the lesson's text was read. Empty when it could not be.
std::string readingOf(const Lesson& lesson);

}  // namespace coinline
