// A student's own recurrence, in the words of the coin game.
#pragma once

#include "problems/run.h"

namespace coinline {

/// The last step of a table that is unfinished, or whose recurrence is not right.
Prose unfinishedEndingOf(const Run& run);

}  // namespace coinline
