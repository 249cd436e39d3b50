// One value for each interval of a row: n(n+1)/2 cells, stored diagonal by diagonal.
#pragma once

#include <cstddef>
#include <vector>

#include "row.h"

namespace coinline {

/// How many intervals of `count` coins are shorter than `length`.
inline int cellsShorterThan(int length, int count) {
  const int diagonals = length - 1;
  return diagonals * count - diagonals * (diagonals - 1) / 2;
}

/// Precondition: at most 40,000 coins, so that positions fit an int.
template <class Value>
class Triangle {
 public:
  explicit Triangle(int count) : count_(count), cells_(cellsShorterThan(count + 1, count)) {}

  int count() const { return count_; }
  /// The cell of the whole row.
  Value whole() const { return cells_.back(); }
  Value& operator[](Interval cell) { return cells_[positionOf(cell)]; }
  const Value& operator[](Interval cell) const { return cells_[positionOf(cell)]; }

 private:
  int positionOf(Interval cell) const { return cellsShorterThan(cell.length(), count_) + cell.i; }

  int count_;
  std::vector<Value> cells_;
};

}  // namespace coinline
