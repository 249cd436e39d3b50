// One value for each interval of a row: n(n+1)/2 cells, stored diagonal by diagonal.
#pragma once

#include <cassert>
#include <vector>

#include "base/interval.h"

namespace coinline {

/// How many intervals of `count` items are shorter than `length`.
inline int cellsShorterThan(int length, int count) {
  const int diagonals = length - 1;
  return diagonals * count - diagonals * (diagonals - 1) / 2;
}

template <class Cell>
class Triangle {
 public:
  explicit Triangle(int count) : count_(count), cells_(cellsShorterThan(count + 1, count)) {
    assert(count <= 40'000 && "positions fit an int");
  }

  int count() const { return count_; }
  /// The cell of the whole row.
  Cell whole() const { return cells_.back(); }
  Cell& operator[](Interval cell) { return cells_[positionOf(cell)]; }
  const Cell& operator[](Interval cell) const { return cells_[positionOf(cell)]; }

 private:
  int positionOf(Interval cell) const { return cellsShorterThan(cell.length(), count_) + cell.i; }

  int count_;
  std::vector<Cell> cells_;
};

}  // namespace coinline
