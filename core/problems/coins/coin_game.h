// The coin game: two players take coins from either end of a row.
#pragma once

#include "problems/problem.h"

namespace coinline {

extern const Problem coinGame;

}  // namespace coinline
