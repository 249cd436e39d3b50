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
  explicit GapIndex(std::shared_ptr<const Row> coins)
      : coins_(std::move(coins)), ends_(*coins_), cache_(coins_->size()) {
    assert(staysExact(*coins_));
    // In a valley every game soon joins that of the whole row, so its gaps are cached first.
    gapOf({0, static_cast<int>(coins_->size()) - 1});
  }

  Coins coins() const { return *coins_; }
  Coin gapOf(Interval cell) const {
    assert(0 <= cell.i && cell.i <= cell.j && cell.j < std::ssize(*coins_));
    Playout playout = playoutOf(cell);
    playout.play(SIZE_MAX);
    return playout.gap();
  }
  /// The work of `gapOf`, to be done a little at a time while the index lives.
  Playout playoutOf(Interval cell) const { return {ends_, cache_, cell}; }

 private:
  std::shared_ptr<const Row> coins_;
  FusedEnds ends_;
  mutable GapCache cache_;
};

}  // namespace coinline
