#include "slips.h"

#include <algorithm>

namespace coinline {

std::vector<Slip> slipsGiving(Coin answer, const Event& event, Coins coins, Measure measure) {
  std::vector<Slip> slips;
  const auto suspect = [&](Slip slip, bool fits) {
    if (fits && answer != event.value) slips.push_back(slip);
  };
  const Candidates take = event.candidates.value_or(Candidates{});
  const Candidates ends{coins[event.cell.i], coins[event.cell.j]};
  // What each move adds to its coin.
  const Candidates rest{take.left - ends.left, take.right - ends.right};
  const auto bestWith = [&](Coin left, Coin right) {
    return std::max(ends.left + left, ends.right + right);
  };

  if (event.deed == Deed::Choice) {
    suspect(measure == Measure::Gap ? Slip::Added : Slip::Subtracted,
            answer == bestWith(-rest.left, -rest.right));
    suspect(Slip::Swapped, answer == bestWith(rest.right, rest.left));
    suspect(Slip::LargerCoin, answer == ends.best() ||
                                  (ends.left != ends.right && answer == take.of(ends.bestSide())));
  } else {
    suspect(Slip::BothCoins, answer == ends.left + ends.right);
  }
  suspect(Slip::Minimum, answer == std::min(take.left, take.right));
  if (measure == Measure::Gap) return slips;

  const auto kindly = [&](Side side) {
    return std::max(event.readFor(side).value, event.sharedRead().value);
  };
  suspect(Slip::KindOpponent, answer == bestWith(kindly(Side::Left), kindly(Side::Right)));
  suspect(Slip::GapForTotal,
          answer == 2 * event.value - sumOf(coins.subspan(event.cell.i, event.cell.length())));
  return slips;
}

}  // namespace coinline
