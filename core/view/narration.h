// What a lesson means right now, in words and data, for the element's state and for screen readers.
#pragma once

#include "lesson/lesson.h"
#include "lesson/state.h"

namespace coinline {

State stateOf(const Lesson& lesson);

/// The step in focus, in words.
std::string textInFocus(const Lesson& lesson);

/// All else that only the canvas shows: the mistake, the picture's key, the costs and the game.
std::vector<std::string> detailsOf(const Lesson& lesson);

TextTable textTableOf(const Lesson& lesson);

/// What the code panel shows.
std::vector<CodeLine> listingOf(const Lesson& lesson);

// The messages. Each is empty when all is well.

/// What is wrong with the row's text and the options. It shows under the row.
std::string noteErrorIn(const Lesson& lesson);

/// That, and what is wrong in the mode's own fields.
std::string errorIn(const Lesson& lesson);

/// How the lesson's text was read. Empty when it could not be.
std::string readingOf(const Lesson& lesson);

/// Whether an option was refused, or holds text that cannot be read.
bool hasBadOptions(const Lesson& lesson);

}  // namespace coinline
