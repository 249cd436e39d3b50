// The total recurrence: the most that the player to move can collect from coins i to j.
// The table of total.cpp and the search of memo.cpp both use it.
#pragma once

#include <algorithm>

#include "event.h"

namespace coinline {

/// `totalOf(interval)` gives the shorter intervals' values, and is asked in the order written.
template <class Lookup>
Event weighTotals(Coins a, Interval cell, Lookup totalOf) {
  const auto [i, j] = cell;
  if (i == j) return {.cell = cell, .value = a[i]};
  if (j == i + 1) {
    const Candidates take{a[i], a[j]};
    return {.cell = cell, .value = take.best(), .candidates = take};
  }
  // After each move the opponent takes either end, and leaves the mover the smaller total.
  const auto read = [&](Interval rest) { return Read{rest, totalOf(rest)}; };
  const Read below = read({i + 2, j});
  const Read middle = read({i + 1, j - 1});
  const Coin left = a[i] + std::min(below.value, middle.value);
  const Read beside = read({i, j - 2});
  const Coin right = a[j] + std::min(beside.value, read({i + 1, j - 1}).value);
  const Candidates take{left, right};
  return {Deed::Choice, cell, take.best(), take, {below, beside, middle}};
}

}  // namespace coinline
