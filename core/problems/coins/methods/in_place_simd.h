// The in-place method for the solver: the same n(n+1)/2 cells, a vector of them at a time.
// O(n²) time, O(n) memory.
// Tested against the plain loop at every length around the vector width, and across the bound.
#pragma once

#include "problems/coins/coin.h"

namespace coinline {

/// True when no line of play on any interval can have a gap beyond 32 bits. Each pair of moves
/// changes the gap by at most the row's range, and an odd length leaves one coin over.

bool fitsIn32Bits(Coins a);

/// Four 32-bit cells a vector where they fit, and otherwise two doubles.
Coin gapBySimd(Coins a);

}  // namespace coinline
