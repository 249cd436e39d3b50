#include "trace/recorded_trace.h"

#include <utility>

namespace coinline {

RecordedTrace::RecordedTrace(Values items) : Trace(items) { milestones_.push_back(0); }

RecordedTrace::RecordedTrace(Values items, std::vector<Event> events, CostCounter countCost)
    : Trace(items), events_(std::move(events)), steps_(count()) {
  Value least = 0;
  Value most = 0;
  costs_.reserve(events_.size() + 1);
  for (const Event& each : events_) {
    const int step = static_cast<int>(costs_.size());
    Cost cost = costs_.back();
    countCost(cost, each);
    cost.memory = std::max(cost.memory, cost.held);
    costs_.push_back(cost);
    if (each.writes() && steps_[each.cell] == 0) steps_[each.cell] = step;
    betterSides_.push_back(Trace::betterSideAt(step));
    least = std::min(least, each.value);
    most = std::max(most, each.value);
  }
  for (const Value extreme : {least, most}) widenFor(extreme);
  if (costs_.back().calls > 0) tree_ = SearchTree(events_, count());
  for (Step step = 1; step <= std::ssize(events_); ++step) {
    if (completesPass(step)) milestones_.push_back(step);
  }
  milestones_.push_back(std::ssize(events_) + 1);
}

bool RecordedTrace::completesPass(Step step) const {
  if (step == std::ssize(events_)) return true;
  if (!isSearch()) return event(step).pass != event(step + 1).pass;
  // The root's own return belongs with its last branch.
  const Node& node = tree_.nodeAt(step);
  return node.depth == 1 && node.lastStep == step && step < std::ssize(events_) - 1;
}

const Event& RecordedTrace::event(Step step) const {
  assert(step >= 1 && step <= std::ssize(events_));
  return events_[step - 1];
}

Interval RecordedTrace::cellNear(Step step) const {
  return events_.empty() ? Interval{} : event(std::clamp<Step>(step, 1, std::ssize(events_))).cell;
}

std::optional<Step> RecordedTrace::stepOf(Interval cell, Step now) const {
  const Step step = hasCell(cell) && !events_.empty() ? steps_[cell] : 0;
  return step > 0 && step <= now ? std::optional(step) : std::nullopt;
}

Cost RecordedTrace::costAt(Step step) const {
  return costs_[std::clamp<Step>(step, 0, std::ssize(events_))];
}

}  // namespace coinline
