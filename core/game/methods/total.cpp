// The total recurrence, bottom up. O(n²) time and memory.
// Tested against a search of every game on all tiny rows, and against the other methods.
#include "total.h"

#include "fill_order.h"
#include "methods.h"
#include "triangle.h"

namespace coinline {
namespace {

template <class Observer>
Coin fillTable(Coins a, Variant variant, Observer observe) {
  Triangle<Coin> dp(static_cast<int>(a.size()));
  forEachCell(dp.count(), variant, [&](Interval cell, int pass) {
    Event event = weighTotals(a, cell, [&](Interval rest) { return dp[rest]; });
    event.pass = pass;
    dp[cell] = event.value;
    observe([&] { return event; });
  });
  return dp.whole();
}

}  // namespace

const Method totalMethod{
    .name = "total",
    .measure = Measure::Total,
    .hasOrder = true,
    .mostCoins = 5'000,
    .solve = [](Coins a) { return fillTable(a, {}, Unobserved{}); },
    .record = fillTable<Recorder>,
    .count = countTableCell,
    .work = cellsOfTable,
};

}  // namespace coinline
