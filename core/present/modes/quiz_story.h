// Predict mode in words. Nothing here gives the answer away.
#pragma once

#include "story.h"

namespace coinline {

/// Precondition: isAtFrontier.
Question questionOf(const Lesson& lesson);

/// "dp[1][2] = 3", as the method's code names a filled cell.
std::string cellWithValue(const Trace& trace, Interval cell);

}  // namespace coinline
