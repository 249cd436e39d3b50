// Fusion, by Tomasz Idziaszek: three neighbours x <= M >= y act as one coin worth x - M + y. When
// none are left the row is a valley, where the larger end is best. O(n) time and memory.
// Tested, with its moves, against a search of every game on all tiny rows.
#pragma once

#include "problems/coins/coin.h"

namespace coinline {

/// A perfect game, one 'L' or 'R' a move. All the coins of a fused one leave by the same end.
std::string movesByFusion(Coins a);

/// The gap alone, several times sooner than with a record of which coins went into which.
Coin gapByThinning(Coins a);

/// Does most of the fusing without a branch.
/// Fuses for as long as that is cheap, and returns the start of `coins`, which now holds what is
/// left. That can stand in for the coins in any row, because fusions may be made in any order.
Coins thin(std::span<Coin> coins);

}  // namespace coinline
