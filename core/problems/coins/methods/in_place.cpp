// The gap recurrence in one array: slot j holds the latest cell of the table's column j.
// O(n²) time, O(n) memory. Lessons record this plain loop; the solver runs in_place_simd.cpp.
// Tested against a search of every game on all tiny rows, and against the other methods.
#include "problems/coins/events.h"
#include "problems/coins/methods/in_place_simd.h"
#include "problems/coins/methods/methods.h"

namespace coinline {
namespace {

Coin fillArray(Coins a, Order /*order*/, Recorder record) {
  const int n = static_cast<int>(a.size());
  Row dp(a.begin(), a.end());
  for (int j = 0; j < n; ++j) record([&] { return Event{EventKind::Base, {j, j}, dp[j], 1}; });

  for (int d = 1; d < n; ++d) {
    // j must fall, so that slot j - 1 still holds the last diagonal when slot j reads it.
    for (int j = n - 1; j >= d; --j) {
      const int i = j - d;
      const Read own{{i + 1, j}, dp[j]};
      const Read neighbour{{i, j - 1}, dp[j - 1]};
      const EndValues take{a[i] - own.value, a[j] - neighbour.value};
      dp[j] = take.best();
      record([&] { return gapEvent({i, j}, d + 1, take, own, neighbour); });
    }
  }
  return dp.back();
}

void count(Cost& cost, const Event& event) {
  ++cost.cells;
  if (event.kind == EventKind::Base) ++cost.held;
}

}  // namespace

const Method inPlaceMethod{
    .name = tr("name|in-place").english(),
    .mostItems = 200'000,
    .solve = gapBySimd,
    .record = fillArray,
    .count = count,
    .work = cellsOfTable,
};

}  // namespace coinline
