#include "trace/trace.h"

#include <algorithm>

namespace coinline {

Trace::Trace(Values items) : count_(static_cast<int>(items.size())) {
  assert(!items.empty());
  const auto [least, most] = std::ranges::minmax(items);
  for (const Value item : {least, most}) widenFor(item);
}

std::optional<Side> Trace::betterSideAt(Step step) const {
  const Event& made = event(step);
  const auto isBest = [&](const Candidate& candidate) { return made.isBest(candidate); };
  if (std::ranges::all_of(made.candidates, isBest)) return std::nullopt;
  return made.sideOf(made.candidates[made.chosen]);
}

void Trace::widenFor(Value shown) {
  widestValue_ = std::max(widestValue_, static_cast<int>(std::to_string(shown).size()));
}

}  // namespace coinline
