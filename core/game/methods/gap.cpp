#include "gap.h"

#include "fill_order.h"
#include "methods.h"

namespace coinline {
namespace {

/// What a cell keeps of a value.
Coin stored(Coin value, Mistake mistake) {
  return mistake == Mistake::Overflow ? static_cast<std::int32_t>(value) : value;
}

/// The opponent moves first on the rest, so their lead there counts against the mover.
Coin lead(Coin coin, Coin rest, Mistake mistake) {
  return stored(mistake == Mistake::RawScore ? coin + rest : coin - rest, mistake);
}

template <class Observer>
GapTable fillTable(Coins a, Variant variant, Observer observe) {
  const Mistake mistake = variant.mistake;
  GapTable dp(static_cast<int>(a.size()));
  forEachCell(dp.count(), variant, [&](Interval cell, int pass) {
    const int i = cell.i;
    const int j = cell.j;
    if (i == j) {
      if (mistake != Mistake::NoBase) dp[cell] = stored(a[i], mistake);
      observe([&] { return Event{.cell = cell, .value = dp[cell], .pass = pass}; });
      return;
    }
    const Read below{{i + 1, j}, dp[{i + 1, j}]};
    const Read beside{{i, j - 1}, dp[{i, j - 1}]};
    const Candidates take{lead(a[i], below.value, mistake), lead(a[j], beside.value, mistake)};
    dp[cell] = take.best();
    observe([&] { return Event{Deed::Choice, cell, dp[cell], take, {below, beside}, pass}; });
  });
  return dp;
}

}  // namespace

GapTable gapTableOf(Coins a) { return fillTable(a, {}, Unobserved{}); }

std::string movesFromTable(Coins a, const GapTable& dp) {
  std::string moves;
  for (int i = 0, j = dp.count() - 1; i <= j;) {
    const bool left = i == j || dp[{i, j}] == a[i] - dp[{i + 1, j}];
    moves += left ? 'L' : 'R';
    left ? ++i : --j;
  }
  return moves;
}

const Method gapMethod{
    .name = "gap",
    .hasOrder = true,
    .mostCoins = 5'000,
    .solve = [](Coins a) { return gapTableOf(a).whole(); },
    .record = [](Coins a, Variant variant,
                 Recorder record) { return fillTable(a, variant, record).whole(); },
    .count = countTableCell,
    .work = cellsOfTable,
};

}  // namespace coinline
