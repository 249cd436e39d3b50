// One real run of a method or of a student's recurrence. Nothing has happened at step 0, each later
// step is one event, and the last step shows the result.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "attempt.h"
#include "gap.h"
#include "long_table.h"
#include "methods.h"
#include "search_tree.h"

namespace coinline {

/// What to run.
struct Run {
  const Method* method = &gapMethod;
  Variant variant{};
  std::shared_ptr<const Attempt> attempt{};  ///< Fills the gap method's table in its stead.
  bool isWatched = true;

  /// Only this run can do without a record, and so step through a very long row.
  bool canMap() const { return *this == Run{}; }
  std::size_t mostCoinsToStep() const {
    return canMap() ? mostCoinsToMap : method->mostCoinsToStep;
  }
  bool operator==(const Run&) const = default;
};

class Trace {
 public:
  /// Precondition: the row is not empty and stays exact, and a mistake comes with its own method.
  Trace(std::shared_ptr<const Row> coins, Run run);

  const std::shared_ptr<const Row>& row() const { return coins_; }
  Coins coins() const { return *coins_; }
  int count() const { return static_cast<int>(coins_->size()); }
  const Run& run() const { return run_; }
  const Method& method() const { return *run_.method; }
  Mistake mistake() const { return run_.variant.mistake; }
  Measure measure() const;
  bool goesByRows() const;

  /// False for a row too long for the run's picture. Then the only step, 0, is the right result,
  /// from the linear method.
  bool canStep() const { return lastStep_ > 0; }
  Step lastStep() const { return lastStep_; }
  /// A run that can step is either recorded or a map, whose steps are worked out on demand.
  bool isRecorded() const { return canStep() && !map_; }
  const LongTable* map() const { return map_ ? &*map_ : nullptr; }

  /// Nothing at the first step and the last.
  std::optional<Event> eventAt(Step step) const;
  /// Of the nearest step that has an event.
  Interval cellNear(Step step) const;
  /// Empty unless recorded.
  const std::vector<Event>& events() const { return events_; }
  const SearchTree& tree() const { return tree_; }
  bool isSearch() const { return !tree_.nodes().empty(); }
  Cost costAt(Step step) const;

  /// The steps that complete a pass (a diagonal, a row, a branch, a phase), and then the last step.
  const std::vector<Step>& milestones() const { return milestones_; }

  /// The step that first writes the cell, if that is no later than `now`.
  std::optional<Step> stepOf(Interval cell, Step now) const;

  /// Nothing where the moves are equal or there is no choice. A picture asks this of every cell, so
  /// it is kept apart from the bulky events. Precondition: the step has a recorded event.
  std::optional<Side> betterSideAt(Step step) const { return betterSides_[step - 1]; }

  /// The length of the longest number that the run writes, sign included. For a map, an estimate.
  int widestValue() const { return widestValue_; }

  /// Whether the run got to its end, which a student's recurrence may not.
  bool isComplete() const;
  const std::optional<Fault>& fault() const { return own_.fault; }
  /// Of a student's recurrence. This very row may refute one that passed the judge's.
  const std::optional<Judgement>& judgement() const { return judgement_; }
  /// Precondition: a student's recurrence filled the cell.
  Working workingOf(Interval cell) const;

  /// What the run's code ends with, right or wrong.
  Coin value() const { return value_; }
  bool verdict() const { return verdict_; }

  Score rightScore() const { return score_; }
  /// A perfect game, one 'L' or 'R' a move.
  const std::string& moves() const { return moves_; }
  /// In the run's measure. Empty unless recorded.
  const Triangle<Coin>& rightValues() const { return rightValues_; }

  /// Whether the run has a mistake in it, or is a recurrence that the judge refuted.
  bool isFlawed() const;
  bool isWrong(Read content) const;
  bool isWrong(const Event& event) const { return isWrong(Read{event.cell, event.value}); }
  bool endsWrong() const;
  std::optional<Step> firstWrongStep() const { return firstWrongStep_; }
  /// Empty unless flawed.
  const Row& counterexample() const { return counterexample_; }

 private:
  void record();
  void recordAttempt();
  void workOutRightAnswers();
  void reviseJudgement();
  void index();
  void chart();
  void widenFor(Coin shown);
  bool completesPass(Step step) const;
  Coin rightValue() const;

  std::shared_ptr<const Row> coins_;
  Run run_;
  Step lastStep_ = 0;
  std::vector<Event> events_;
  std::vector<std::optional<Side>> betterSides_;
  std::optional<LongTable> map_;
  Filling own_{Triangle<Coin>(0), 0, std::nullopt};
  std::optional<Judgement> judgement_;
  SearchTree tree_;
  std::vector<Cost> costs_{Cost{}};
  std::vector<Step> milestones_;
  Triangle<int> steps_{0};
  int widestValue_ = 1;
  Coin value_ = 0;
  bool verdict_ = false;
  Score score_;
  std::string moves_;
  Triangle<Coin> rightValues_{0};
  std::optional<Step> firstWrongStep_;
  Row counterexample_;
};

}  // namespace coinline
