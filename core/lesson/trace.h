// The record of one real run of the gap method. Step 0 is the empty table, each later step writes
// one cell, and the last step shows the result.
#pragma once

#include <optional>
#include <vector>

#include "gap.h"
#include "row.h"
#include "score.h"

namespace coinline {

inline constexpr int mostCoinsToStep = 200;

class Trace {
 public:
  /// Precondition: the row is not empty, stays exact, and is within the gap method's limit.
  explicit Trace(Row coins);

  Coins coins() const { return coins_; }
  int count() const { return static_cast<int>(coins_.size()); }
  Score score() const { return score_; }
  const std::vector<Move>& line() const { return line_; }

  /// False for a row too long to step through. Its only step, 0, is the result.
  bool hasTable() const { return !writes_.empty(); }
  int lastStep() const { return hasTable() ? static_cast<int>(writes_.size()) + 1 : 0; }

  /// Nothing at the first step and the last.
  std::optional<Write> writeAt(int step) const;

  bool isFilled(Interval cell, int step) const;
  /// Precondition for both: the cell is in the table.
  int stepOf(Interval cell) const { return steps_[cell]; }
  const Write& writeOf(Interval cell) const { return writes_[stepOf(cell) - 1]; }

  /// The steps that complete a diagonal, in order, and then the last step.
  const std::vector<int>& milestones() const { return milestones_; }

  /// The length of the longest number in the table, sign included.
  int widestValue() const { return widestValue_; }

 private:
  void record(const Write& write);

  Row coins_;
  Triangle<int> steps_;
  std::vector<Write> writes_;
  std::vector<int> milestones_;
  std::vector<Move> line_;
  Score score_;
  int widestValue_ = 1;
};

}  // namespace coinline
