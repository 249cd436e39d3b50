#include "problems/coins/misconceptions.h"

#include "problems/coins/events.h"

namespace coinline {

std::vector<Misconception> misconceptionsGiving(Coin answer, const Event& event, Coins coins,
                                                Measure measure) {
  std::vector<Misconception> misconceptions;
  const auto suspect = [&](Misconception misconception, bool fits) {
    if (fits && answer != event.value) misconceptions.push_back(misconception);
  };
  const EndValues take = endValuesOf(event);
  const EndValues ends{coins[event.cell.i], coins[event.cell.j]};
  // What each move adds to its coin.
  const EndValues rest{take.left - ends.left, take.right - ends.right};
  const auto bestWith = [&](Coin left, Coin right) {
    return std::max(ends.left + left, ends.right + right);
  };

  if (event.kind == EventKind::Choice) {
    suspect(measure == Measure::Gap ? Misconception::Added : Misconception::Subtracted,
            answer == bestWith(-rest.left, -rest.right));
    suspect(Misconception::Swapped, answer == bestWith(rest.right, rest.left));
    suspect(
        Misconception::LargerCoin,
        answer == ends.best() || (ends.left != ends.right && answer == take.of(ends.bestSide())));
  } else {
    suspect(Misconception::BothCoins, answer == ends.left + ends.right);
  }
  suspect(Misconception::Minimum, answer == std::min(take.left, take.right));
  if (measure == Measure::Gap) return misconceptions;

  const auto kindly = [&](Side side) {
    const std::vector<Read>& reads = candidateFor(event, side).reads;
    return reads.empty() ? 0 : std::max(reads.front().value, reads.back().value);
  };
  suspect(Misconception::KindOpponent, answer == bestWith(kindly(Side::Left), kindly(Side::Right)));
  suspect(Misconception::GapForTotal,
          answer == 2 * event.value - sumOf(coins.subspan(event.cell.i, event.cell.length())));
  return misconceptions;
}

std::vector<Phrase> diagnose(const Run& run, const Event& event, Coin answer) {
  // In the order of Misconception.
  static constexpr auto explanations = std::to_array<Phrase>({
      tr("That comes from adding the rest. It is your opponent's lead, so subtract it."),
      tr("That comes from subtracting the rest. Here it is your own total, so add it."),
      tr("That is the worse move. You choose, so take the maximum."),
      tr("That comes from taking the larger coin. What each move leaves behind counts too."),
      tr("That comes from swapping the two neighbours. Each coin goes with the interval that it "
         "leaves."),
      tr("That needs an opponent who helps you. They leave you the smaller total."),
      tr("That is both coins, but your opponent gets one."),
      tr("That is your lead. This table holds your total."),
  });
  std::vector<Phrase> reasons;
  for (const Misconception each : misconceptionsGiving(answer, event, run.items(), run.measure))
    reasons.push_back(explanations[static_cast<std::size_t>(each)]);
  return reasons;
}

}  // namespace coinline
