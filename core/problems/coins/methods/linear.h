// Fusion, by Tomasz Idziaszek: three neighbours x <= M >= y act as one coin worth x - M + y. When
// none are left the row is a valley, where the larger end is best. O(n) time and memory.
// Tested, with its moves, against a search of every game on all tiny rows.
#pragma once

#include "problems/coins/coin.h"

namespace coinline {

/// A perfect game, one 'L' or 'R' a move. All the coins of a fused one leave by the same end.
std::string movesByFusion(Coins a);

}  // namespace coinline
