// The rows that a program is tried on, in order, and thinned to fit the time. Those that its judge
// promises come first, so that what the others do to the program's memory cannot count against it.
#pragma once

#include "check/pace.h"
#include "check/promises.h"
#include "recurrence/trial_rows.h"

namespace coinline {

enum class TrialStage : std::uint8_t {
  Short,
  Long,
  Large,
  // Outside the promise.
  Unpromised,
  Negative,
  TooLarge,
  TooLong,
};

/// Rows of one length and one kind.
struct TrialGroup {
  TrialStage stage;
  int count;  ///< Of items.
  std::vector<Row> rows;
};

/// The items that the problem's counterexamples are made of, the most welcome first.
Row friendlyItemsOf(const Problem& problem);

class TrialPlan {
 public:
  TrialPlan() = default;
  TrialPlan(const Problem& problem, const Promise& promise, double mostMilliseconds);

  struct Trials {
    std::vector<Row> rows;  ///< Of one length. None once the plan is through.
    double mostMilliseconds = 0;
  };

  Trials next(double millisecondsSpent);
  /// Of the rows that `next` gave.
  TrialStage stage() const { return stage_; }
  void take(std::span<const CallResult> results, double milliseconds);
  void skipStage();
  /// The last rows took too long, so it leaves out all of their length or more.
  void stopGrowing();

  bool isTooSlow() const;
  const Pace& pace() const { return pace_; }

 private:
  double shareOfNextGroup(double millisecondsSpent) const;

  std::shared_ptr<const std::vector<TrialGroup>> groups_;
  double mostMilliseconds_ = 0;
  std::size_t next_ = 0;
  TrialStage stage_ = TrialStage::Short;
  int count_ = 0;
  std::optional<int> tooManyItems_;
  bool hasTimedOut_ = false;
  Pace pace_;
};

}  // namespace coinline
