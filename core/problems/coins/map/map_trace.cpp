#include "problems/coins/map/map_trace.h"

#include <cstdlib>

#include "problems/coins/events.h"

namespace coinline {

MapTrace::MapTrace(const std::shared_ptr<const Row>& coins, std::string_view perfectGame)
    : OnDemandTrace(*coins),
      index_(std::make_shared<const GapIndex>(coins)),
      lefts_(perfectGame.size() + 1) {
  for (std::size_t move = 0; move < perfectGame.size(); ++move)
    lefts_[move + 1] = lefts_[move] + (perfectGame[move] == 'L' ? 1 : 0);
  // Twice the largest of a few cells. A longer number is written smaller.
  for (const int i : {0, 1, count() / 2}) widenFor(-2 * std::abs(index_->gapOf({i, count() - 1})));
}

Event MapTrace::eventIn(Interval cell) const {
  const Coins a = index_->coins();
  const auto [i, j] = cell;
  if (i == j) return {EventKind::Base, cell, a[i], 1};
  const Read below{{i + 1, j}, valueOf({i + 1, j})};
  const Read beside{{i, j - 1}, valueOf({i, j - 1})};
  return gapEvent(cell, cell.length(), {a[i] - below.value, a[j] - beside.value}, below, beside);
}

}  // namespace coinline
