// The record of one real run of a method. Nothing has happened at step 0, each later step is one
// event, and the last step shows the result.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gap.h"
#include "methods.h"
#include "search_tree.h"

namespace coinline {

/// What to run.
struct Run {
  const Method* method = &gapMethod;
  Variant variant{};

  bool operator==(const Run&) const = default;
};

class Trace {
 public:
  /// Precondition: the row is not empty and stays exact, and a mistake comes with its own method.
  Trace(std::shared_ptr<const Row> coins, Run run);

  const std::shared_ptr<const Row>& row() const { return coins_; }
  Coins coins() const { return *coins_; }
  int count() const { return static_cast<int>(coins_->size()); }
  const Method& method() const { return *run_.method; }
  Mistake mistake() const { return run_.variant.mistake; }
  bool goesByRows() const;

  /// False for a row too long for the method's picture. Then the only step, 0, is the right result,
  /// from the linear method.
  bool canStep() const { return !events_.empty(); }
  int lastStep() const { return canStep() ? static_cast<int>(events_.size()) + 1 : 0; }

  /// Null at the first step and the last.
  const Event* eventAt(int step) const;
  const std::vector<Event>& events() const { return events_; }
  const SearchTree& tree() const { return tree_; }
  bool isSearch() const { return !tree_.nodes().empty(); }
  Cost costAt(int step) const;

  /// The steps that complete a pass (a diagonal, a row, a branch, a phase), and then the last step.
  const std::vector<int>& milestones() const { return milestones_; }

  /// The step that first writes the cell, if that is no later than `now`.
  std::optional<int> stepOf(Interval cell, int now) const;

  /// The length of the longest number that the run writes, sign included.
  int widestValue() const { return widestValue_; }

  /// What the run's code ends with, right or wrong.
  Coin value() const { return value_; }
  bool verdict() const { return verdict_; }

  Score rightScore() const { return score_; }
  /// A perfect game, one 'L' or 'R' a move.
  const std::string& moves() const { return moves_; }
  /// Precondition for both: canStep().
  Coin rightGapOf(Interval cell) const { return rightGaps_[cell]; }
  bool isWrong(const Event& event) const;

  bool endsWrong() const;
  std::optional<int> firstWrongStep() const { return firstWrongStep_; }
  /// Empty without a mistake.
  const Row& counterexample() const { return counterexample_; }

 private:
  void record();
  void index();
  bool completesPass(int step) const;

  std::shared_ptr<const Row> coins_;
  Run run_;
  std::vector<Event> events_;
  SearchTree tree_;
  std::vector<Cost> costs_{Cost{}};
  std::vector<int> milestones_;
  Triangle<int> steps_{0};
  int widestValue_ = 1;
  Coin value_ = 0;
  bool verdict_ = false;
  Score score_;
  std::string moves_;
  GapTable rightGaps_{0};
  std::optional<int> firstWrongStep_;
  Row counterexample_;
};

}  // namespace coinline
