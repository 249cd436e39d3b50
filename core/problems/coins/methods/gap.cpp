#include "problems/coins/methods/gap.h"

#include "problems/coins/events.h"
#include "problems/coins/methods/methods.h"

namespace coinline {
namespace {

template <class Observer>
GapTable fillTable(Coins a, Order order, Observer observe) {
  GapTable dp(static_cast<int>(a.size()));
  forEachCell(dp.count(), order, [&](Interval cell, int pass) {
    const int i = cell.i;
    const int j = cell.j;
    if (i == j) {
      dp[cell] = a[i];
      observe([&] { return Event{EventKind::Base, cell, a[i], pass}; });
      return;
    }
    // The opponent moves first on the rest, so their lead there counts against the mover.
    const Read below{{i + 1, j}, dp[{i + 1, j}]};
    const Read beside{{i, j - 1}, dp[{i, j - 1}]};
    const EndValues take{a[i] - below.value, a[j] - beside.value};
    dp[cell] = take.best();
    observe([&] { return gapEvent(cell, pass, take, below, beside); });
  });
  return dp;
}

}  // namespace

GapTable gapTableOf(Coins a) { return fillTable(a, Order::Diagonal, Unobserved{}); }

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
    .name = tr("name|gap").english(),
    .hasOrder = true,
    .mostItems = 5'000,
    .solve = [](Coins a) { return gapTableOf(a).whole(); },
    .record = [](Coins a, Order order,
                 Recorder record) { return fillTable(a, order, record).whole(); },
    .count = countTableCell,
    .work = cellsOfTable,
};

}  // namespace coinline
