// The known ways to get a cell's value wrong, each worked out on the cell at hand.
#pragma once

#include <cstdint>
#include <vector>

#include "method.h"

namespace coinline {

enum class Slip : std::uint8_t {
  Added,         ///< The rest, where a gap subtracts it.
  Subtracted,    ///< The rest, where a total adds it.
  Minimum,       ///< The worse of the two moves.
  LargerCoin,    ///< Its value alone, or the move that takes it.
  Swapped,       ///< Each coin with the other's neighbour.
  KindOpponent,  ///< The larger total, where the opponent leaves the smaller.
  BothCoins,     ///< Of a pair.
  GapForTotal,
};

/// Those that give exactly this wrong answer. Precondition: the event has candidates.
std::vector<Slip> slipsGiving(Coin answer, const Event& event, Coins coins, Measure measure);

}  // namespace coinline
