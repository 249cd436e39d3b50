// Any cell of the gap table, with no table.
// O(n) to build, 25 bytes a coin. A cell costs O(log n) on random rows, and O(n) at worst.
// Tested against the table on tiny rows and hard shapes, and the linear method on long rows.
#pragma once

#include <memory>

#include "problems/coins/map/playout.h"

namespace coinline {

/// It learns from each question, so only one thread may use it at a time.
class GapIndex {
 public:
  /// Precondition: the row is not empty, and stays exact.
  explicit GapIndex(std::shared_ptr<const Row> coins);

  Coins coins() const { return *coins_; }
  /// Precondition: 0 <= i <= j < n.
  Coin gapOf(Interval cell) const;
  /// The work of `gapOf`, to be done a little at a time while the index lives.
  Playout playoutOf(Interval cell) const { return {ends_, cache_, cell}; }

 private:
  std::shared_ptr<const Row> coins_;
  FusedEnds ends_;
  mutable GapCache cache_;
};

}  // namespace coinline
