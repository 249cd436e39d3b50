// Makes a counterexample shorter and friendlier, for as long as it stays one. It tries nothing
// itself: it offers one row after another, and is told whether each still fails.
#pragma once

#include "base/row.h"

namespace coinline {

class Shrinker {
 public:
  Shrinker() = default;
  /// `friendly` has the items to try in each place, the most welcome first.
  Shrinker(Row row, Row friendly, std::size_t leastSize);

  bool isDone() const { return candidate_.empty(); }
  const Row& candidate() const { return candidate_; }
  void take(bool candidateFails);

  /// The best counterexample so far.
  const Row& row() const { return row_; }

 private:
  /// Two at once keep the parity, and who takes which item.
  enum class Move : std::uint8_t { SimplifyAll, DropTwo, DropOne, SimplifyOne };

  void start(Move move);
  void findDrop();
  void findSimplerItem();

  Row row_;
  Row friendly_;
  std::size_t leastSize_ = 1;
  Row candidate_;
  Move move_ = Move::SimplifyAll;
  std::size_t place_ = 0;
  std::size_t item_ = 0;  ///< Of `friendly_`.
  bool hasSimplified_ = false;
};

}  // namespace coinline
