#include "trace.h"

#include <algorithm>
#include <string>
#include <utility>

namespace coinline {

Trace::Trace(Row coins)
    : coins_(std::move(coins)), steps_(count() <= mostCoinsToStep ? count() : 0) {
  const GapTable table = count() <= mostCoinsToStep
                             ? fillGapTable(coins_, [this](const Write& write) { record(write); })
                             : fillGapTable(coins_);
  line_ = bestLine(coins_, table);
  score_ = scoreFromGap(coins_, gapOf(table));
  milestones_.push_back(lastStep());
}

void Trace::record(const Write& write) {
  writes_.push_back(write);
  const int step = static_cast<int>(writes_.size());
  steps_[write.cell] = step;
  if (write.cell.j == count() - 1) milestones_.push_back(step);
  widestValue_ = std::max(widestValue_, static_cast<int>(std::to_string(write.value).size()));
}

std::optional<Write> Trace::writeAt(int step) const {
  if (step < 1 || step >= lastStep()) return std::nullopt;
  return writes_[step - 1];
}

bool Trace::isFilled(Interval cell, int step) const {
  const bool inTable = cell.i >= 0 && cell.i <= cell.j && cell.j < steps_.count();
  return inTable && stepOf(cell) <= step;
}

}  // namespace coinline
