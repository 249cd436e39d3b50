// Problems, and the way a text was read, in words.
#pragma once

#include <string>

#include "lesson.h"
#include "problem.h"

namespace coinline {

std::string messageFor(const Problem& problem);

/// Everything wrong with the lesson's text and options. Empty when all is well.
std::string errorIn(const Lesson& lesson);

/// How the lesson's text was read. Empty when it could not be.
std::string readingOf(const Lesson& lesson);

}  // namespace coinline
