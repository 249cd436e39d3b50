#include "trace/on_demand_trace.h"

#include <utility>

namespace coinline {

OnDemandTrace::OnDemandTrace(Values items) : Trace(items) {
  milestones_.reserve(items.size() + 1);
  Step written = 0;
  for (int cells = count(); cells > 0; --cells) milestones_.push_back(written += cells);
  milestones_.push_back(written + 1);
}

Step OnDemandTrace::stepThatWrites(Interval cell) const {
  const Step diagonals = cell.length() - 1;
  return diagonals * count() - diagonals * (diagonals - 1) / 2 + cell.i + 1;
}

const Event& OnDemandTrace::event(Step step) const {
  assert(hasEvent(step));
  const Interval cell = cellNear(step);
  if (latest_[0].cell != cell) std::swap(latest_[0], latest_[1]);
  if (latest_[0].cell != cell) latest_[0] = eventIn(cell);
  return latest_[0];
}

Interval OnDemandTrace::cellNear(Step step) const {
  const Step nearest = std::clamp<Step>(step, 1, lastStep() - 1);
  const auto diagonal =
      static_cast<int>(std::ranges::lower_bound(milestones_, nearest) - milestones_.begin());
  const auto i = static_cast<int>(nearest - stepThatWrites({0, diagonal}));
  return {i, i + diagonal};
}

std::optional<Step> OnDemandTrace::stepOf(Interval cell, Step now) const {
  if (!hasCell(cell) || stepThatWrites(cell) > now) return std::nullopt;
  return stepThatWrites(cell);
}

Cost OnDemandTrace::costAt(Step step) const {
  const Step done = std::clamp<Step>(step, 0, lastStep() - 1);
  return {.cells = done, .held = done, .memory = done};
}

}  // namespace coinline
