// The total recurrence: the most that the player to move can collect from coins i to j.
// The table of total.cpp and the search of memo.cpp both use it.
#pragma once

#include "problems/coins/events.h"

namespace coinline {

/// `totalOf(interval)` gives the shorter intervals' values, and is asked in the order written.
template <class Lookup, class Observer>
Coin bestTotal(Coins a, Interval cell, int pass, Lookup totalOf, Observer observe) {
  const int i = cell.i;
  const int j = cell.j;
  if (i == j) {
    observe([&] { return Event{EventKind::Base, cell, a[i], pass}; });
    return a[i];
  }
  if (j == i + 1) {
    observe([&] { return endsEvent(EventKind::Base, cell, pass, {a[i], a[j]}, {}, {}); });
    return std::max(a[i], a[j]);
  }
  // After each move the opponent takes either end, and leaves the mover the smaller total.
  const auto read = [&](Interval rest) { return Read{rest, totalOf(rest)}; };
  const Read below = read({i + 2, j});
  const Read middle = read({i + 1, j - 1});
  const Coin left = a[i] + std::min(below.value, middle.value);
  const Read beside = read({i, j - 2});
  const Coin right = a[j] + std::min(beside.value, read({i + 1, j - 1}).value);
  observe([&] {
    return endsEvent(EventKind::Choice, cell, pass, {left, right}, {below, middle},
                     {beside, middle});
  });
  return std::max(left, right);
}

}  // namespace coinline
