// Does most of a row's fusing without a branch, which a processor cannot predict on random coins.
// O(n) time, in place. Tested through the linear method, against its recorded run.
#pragma once

#include "problems/coins/coin.h"

namespace coinline {

/// Fuses for as long as that is cheap, and returns the start of `coins`, which now holds what is
/// left. That can stand in for the coins in any row, because fusions may be made in any order.
Coins thin(std::span<Coin> coins);

}  // namespace coinline
