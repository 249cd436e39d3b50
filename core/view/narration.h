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

}  // namespace coinline
