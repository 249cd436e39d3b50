// The gap method: dp[i][j] is how far ahead the player to move finishes on coins i to j.
// O(n²) time and memory.
// Tested against a search of every game on all tiny rows, and by seeded properties.
#pragma once

#include "problems/coins/coin.h"

namespace coinline {

using GapTable = Triangle<Coin>;

GapTable gapTableOf(Coins a);

/// A perfect game read back from the table, one 'L' or 'R' a move. Of equal moves it takes the
/// left.
std::string movesFromTable(Coins a, const GapTable& dp);

}  // namespace coinline
