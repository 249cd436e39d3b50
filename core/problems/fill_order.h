// The orders in which a table can be filled. Any will do in which an interval follows those inside
// it.
#pragma once

#include "problems/method.h"
#include "recurrence/recurrence.h"

namespace coinline {

/// Calls `fill(cell, pass)` for every interval of n items.
template <class Fill>
void forEachCell(int n, Order order, Fill fill) {
  if (order == Order::Rows) {
    for (int i = n - 1; i >= 0; --i) {
      for (int j = i; j < n; ++j) fill(Interval{i, j}, i);
    }
    return;
  }
  for (int length = 1; length <= n; ++length) {
    for (int i = 0, j = length - 1; j < n; ++i, ++j) fill(Interval{i, j}, length);
  }
}

inline void countTableCell(Cost& cost, const Event& /*event*/) {
  ++cost.cells;
  ++cost.held;
}

inline double cellsOfTable(double n) { return n * (n + 1) / 2; }

}  // namespace coinline
