// The steps of one run. Nothing has happened at step 0, each later step is one event, and the last
// step shows the result. recorded_trace.h and on_demand_trace.h implement it.
#pragma once

#include <algorithm>
#include <optional>

#include "trace/search_tree.h"

namespace coinline {

/// A million items take 500,000,500,001 steps.
using Step = std::int64_t;

/// What a run has used so far.
struct Cost {
  std::int64_t calls = 0;
  std::int64_t cells = 0;
  std::int64_t held = 0;    ///< Stored values and open calls, now.
  std::int64_t memory = 0;  ///< The most that were ever held.

  bool operator==(const Cost&) const = default;
};

class Trace {
 public:
  virtual ~Trace() = default;

  /// Of the row's items.
  int count() const { return count_; }
  /// The steps that complete a pass (a diagonal, a row, a branch, a phase), and then the last step.
  const std::vector<Step>& milestones() const { return milestones_; }
  Step lastStep() const { return milestones_.back(); }
  /// False for a row too long for its picture. Then the only step, 0, shows the result.
  bool canStep() const { return lastStep() > 0; }
  bool hasEvent(Step step) const { return step >= 1 && step < lastStep(); }
  /// The length of the longest number in the run, sign included. On demand, an estimate.
  int widestValue() const { return widestValue_; }

  /// Whether each question about a cell costs work, so that a picture should ask few.
  virtual bool isOnDemand() const = 0;
  bool isRecorded() const { return canStep() && !isOnDemand(); }

  /// The step must have one. On demand, the reference holds only until the next call.
  virtual const Event& event(Step step) const = 0;
  std::optional<Event> eventAt(Step step) const {
    return hasEvent(step) ? std::optional(event(step)) : std::nullopt;
  }
  /// Of the nearest step that has an event.
  virtual Interval cellNear(Step step) const = 0;
  /// The step that first writes the cell, if there is such a cell and that is no later than `now`.
  virtual std::optional<Step> stepOf(Interval cell, Step now) const = 0;
  /// What that step writes.
  virtual Value valueOf(Interval cell) const = 0;
  virtual Cost costAt(Step step) const = 0;

  /// The side of the event's best candidate. Nothing without a choice, or if all are equal.
  virtual std::optional<Side> betterSideAt(Step step) const {
    const Event& made = event(step);
    const auto isBest = [&](const Candidate& candidate) { return made.isBest(candidate); };
    if (std::ranges::all_of(made.candidates, isBest)) return std::nullopt;
    return made.sideOf(made.candidates[made.chosen]);
  }
  /// It has no nodes unless the run is a search.
  const SearchTree& tree() const { return tree_; }
  bool isSearch() const { return !tree_.nodes().empty(); }

 protected:
  explicit Trace(Values items) : count_(static_cast<int>(items.size())) {
    assert(!items.empty());
    const auto [least, most] = std::ranges::minmax(items);
    for (const Value item : {least, most}) widenFor(item);
  }
  bool hasCell(Interval cell) const { return cell.i >= 0 && cell.i <= cell.j && cell.j < count_; }
  void widenFor(Value shown) {
    widestValue_ = std::max(widestValue_, static_cast<int>(std::to_string(shown).size()));
  }

  std::vector<Step> milestones_;
  SearchTree tree_;

 private:
  int count_;
  int widestValue_ = 1;
};

}  // namespace coinline
