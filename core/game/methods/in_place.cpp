// The gap recurrence in one array: slot j holds the latest cell of the table's column j.
// O(n²) time, O(n) memory. Lessons record this plain loop; the solver runs in_place_simd.cpp.
// Tested against a search of every game on all tiny rows, and against the other methods.
#include "fill_order.h"
#include "in_place_simd.h"
#include "methods.h"

namespace coinline {
namespace {

template <class Observer>
Coin fillArray(Coins a, Mistake mistake, Observer observe) {
  const int n = static_cast<int>(a.size());
  Row dp(a.begin(), a.end());
  for (int j = 0; j < n; ++j)
    observe([&] { return Event{.cell = {j, j}, .value = dp[j], .pass = 1}; });

  for (int d = 1; d < n; ++d) {
    const auto write = [&](int j) {
      const int i = j - d;
      const Read own{{i + 1, j}, dp[j]};
      const Read neighbour{{i, j - 1}, dp[j - 1]};
      const Candidates take{a[i] - own.value, a[j] - neighbour.value};
      dp[j] = take.best();
      observe([&] { return Event{Deed::Choice, {i, j}, dp[j], take, {own, neighbour}, d + 1}; });
    };
    // j must fall, so that slot j - 1 still holds the last diagonal when slot j reads it.
    if (mistake == Mistake::Overwrite) {
      for (int j = d; j < n; ++j) write(j);
    } else {
      for (int j = n - 1; j >= d; --j) write(j);
    }
  }
  return dp.back();
}

/// Follows which interval each slot really holds, which with the mistake is not the one meant.
Coin record(Coins a, Variant variant, Recorder recorder) {
  std::vector<Interval> held(a.size());
  return fillArray(a, variant.mistake, [&](const auto& makeEvent) {
    Event event = makeEvent();
    for (auto& read : event.reads) {
      if (read) read->cell = held[read->cell.j];
    }
    held[event.cell.j] = event.cell;
    recorder.events.push_back(event);
  });
}

void count(Cost& cost, const Event& event) {
  ++cost.cells;
  if (event.deed == Deed::Base) ++cost.held;
}

}  // namespace

const Method inPlaceMethod{
    .name = "in-place",
    .mostCoins = 200'000,
    .solve = gapBySimd,
    .record = record,
    .count = count,
    .work = cellsOfTable,
};

}  // namespace coinline
