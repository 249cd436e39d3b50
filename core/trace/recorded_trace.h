// A trace that holds every event, so that seeking is an index.
#pragma once

#include "base/triangle.h"
#include "trace/trace.h"

namespace coinline {

/// Adds one event to the calls, the cells and what is held.
using CostCounter = void (*)(Cost&, const Event&);

class RecordedTrace final : public Trace {
 public:
  /// Of a row too long to record. It cannot step.
  explicit RecordedTrace(Values items);
  RecordedTrace(Values items, std::vector<Event> events, CostCounter countCost);

  bool isOnDemand() const override { return false; }
  const Event& event(Step step) const override;
  Interval cellNear(Step step) const override;
  std::optional<Step> stepOf(Interval cell, Step now) const override;
  Value valueOf(Interval cell) const override { return event(steps_[cell]).value; }
  Cost costAt(Step step) const override;
  std::optional<Side> betterSideAt(Step step) const override { return betterSides_[step - 1]; }

 private:
  bool completesPass(Step step) const;

  std::vector<Event> events_;
  /// A picture asks this of every cell, so it is kept apart from the bulky events.
  std::vector<std::optional<Side>> betterSides_;
  std::vector<Cost> costs_{Cost{}};
  Triangle<int> steps_{0};
};

}  // namespace coinline
