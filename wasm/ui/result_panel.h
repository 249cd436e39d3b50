// The last step: both totals, the perfect game, and the four judges' answers.
#pragma once

#include "sheet.h"
#include "story.h"

namespace coinline {

void addResult(Sheet& sheet, const Ending& ending, bool compact);

}  // namespace coinline
