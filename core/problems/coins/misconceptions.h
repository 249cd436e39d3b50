// The known ways to get a cell's value wrong, each worked out on the cell at hand.
#pragma once

#include "problems/coins/coin.h"
#include "problems/run.h"

namespace coinline {

enum class Misconception : std::uint8_t {
  Added,         ///< The rest, where a gap subtracts it.
  Subtracted,    ///< The rest, where a total adds it.
  Minimum,       ///< The worse of the two moves.
  LargerCoin,    ///< Its value alone, or the move that takes it.
  Swapped,       ///< Each coin with the other's neighbour.
  KindOpponent,  ///< The larger total, where the opponent leaves the smaller.
  BothCoins,     ///< Of a pair.
  GapForTotal,
};

/// Those that give exactly this wrong answer.
std::vector<Misconception> misconceptionsGiving(Coin answer, const Event& event, Coins coins,
                                                Measure measure);

/// The same in words, as a quiz's hints want them.
std::vector<Phrase> diagnose(const Run& run, const Event& event, Coin answer);

}  // namespace coinline
