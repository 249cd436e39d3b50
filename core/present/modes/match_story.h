// Play mode in words: the position, the review, and simple strategies beside perfect play.
#pragma once

#include "story.h"

namespace coinline {

/// "You" and "Rival", or between two people "First" and "Second".
std::string_view playerName(const Match& match, Seat seat);

/// While the table shows, the choices are those of the step in focus. Precondition: isInGame.
Position positionOf(const Lesson& lesson, Step focus);

}  // namespace coinline
