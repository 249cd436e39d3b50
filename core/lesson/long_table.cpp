#include "long_table.h"

#include <algorithm>

namespace coinline {

LongTable::LongTable(const std::shared_ptr<const Row>& coins, std::string_view perfectGame)
    : index_(std::make_shared<const GapIndex>(coins)), count_(static_cast<int>(coins->size())) {
  lefts_.resize(perfectGame.size() + 1);
  for (std::size_t move = 0; move < perfectGame.size(); ++move)
    lefts_[move + 1] = lefts_[move] + (perfectGame[move] == 'L' ? 1 : 0);
}

Step LongTable::stepOf(Interval cell) const {
  const Step diagonals = cell.length() - 1;
  return diagonals * count_ - diagonals * (diagonals - 1) / 2 + cell.i + 1;
}

Interval LongTable::cellAt(Step step) const {
  // The last diagonal that starts no later than the step.
  int low = 0;
  for (int high = count_; high - low > 1;) {
    const int middle = low + (high - low) / 2;
    (stepOf({0, middle}) <= step ? low : high) = middle;
  }
  const auto i = static_cast<int>(step - stepOf({0, low}));
  return {i, i + low};
}

Event LongTable::eventAt(Step step) const {
  const Interval cell = cellAt(step);
  if (latest_[0].cell != cell) std::swap(latest_[0], latest_[1]);
  if (latest_[0].cell == cell) return latest_[0];

  const Coins a = index_->coins();
  const auto [i, j] = cell;
  if (i == j) return latest_[0] = {.cell = cell, .value = a[i], .pass = 1};
  const Read below{{i + 1, j}, index_->gapOf({i + 1, j})};
  const Read beside{{i, j - 1}, index_->gapOf({i, j - 1})};
  const Candidates take{a[i] - below.value, a[j] - beside.value};
  return latest_[0] = {Deed::Choice, cell, take.best(), take, {below, beside}, cell.length()};
}

}  // namespace coinline
