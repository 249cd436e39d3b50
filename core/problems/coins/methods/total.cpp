// The total recurrence, bottom up. O(n²) time and memory.
// Tested against a search of every game on all tiny rows, and against the other methods.
#include "problems/coins/methods/total.h"

#include "problems/coins/methods/methods.h"

namespace coinline {
namespace {

template <class Observer>
Coin fillTable(Coins a, Order order, Observer observe) {
  Triangle<Coin> dp(static_cast<int>(a.size()));
  forEachCell(dp.count(), order, [&](Interval cell, int pass) {
    dp[cell] = bestTotal(a, cell, pass, [&](Interval rest) { return dp[rest]; }, observe);
  });
  return dp.whole();
}

}  // namespace

const Method totalMethod{
    .name = tr("name|total").english(),
    .measure = Measure::Total,
    .hasOrder = true,
    .mostItems = 5'000,
    .solve = [](Coins a) { return fillTable(a, Order::Diagonal, Unobserved{}); },
    .record = fillTable<Recorder>,
    .count = countTableCell,
    .work = cellsOfTable,
};

}  // namespace coinline
