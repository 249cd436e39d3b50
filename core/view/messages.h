// What is wrong with a lesson, and the way its text was read, in words.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

// Each is empty when all is well.

/// What is wrong with the row's text and the options. It shows under the row.
std::string noteErrorIn(const Lesson& lesson);

/// That, and what is wrong in the mode's own fields.
std::string errorIn(const Lesson& lesson);

/// How the lesson's text was read. Empty when it could not be.
std::string readingOf(const Lesson& lesson);

/// Whether an option was refused, or holds text that cannot be read.
bool hasBadOptions(const Lesson& lesson);

}  // namespace coinline
