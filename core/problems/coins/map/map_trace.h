// The gap table of a row too long to record: the map. Any cell is worked out when it is asked for.
#pragma once

#include <cstdlib>

#include "pictures/picture.h"
#include "problems/coins/events.h"
#include "problems/coins/map/gap_index.h"
#include "trace/on_demand_trace.h"

namespace coinline {

inline constexpr std::size_t mostItemsToMap = 1'000'000;

class MapTrace final : public OnDemandTrace {
 public:
  MapTrace(const std::shared_ptr<const Row>& coins, std::string_view perfectGame)
      : OnDemandTrace(*coins),
        index_(std::make_shared<const GapIndex>(coins)),
        lefts_(perfectGame.size() + 1) {
    for (std::size_t move = 0; move < perfectGame.size(); ++move)
      lefts_[move + 1] = lefts_[move] + (perfectGame[move] == 'L' ? 1 : 0);
    // Twice the largest of a few cells. A longer number is written smaller.
    for (const int i : {0, 1, count() / 2})
      widenFor(-2 * std::abs(index_->gapOf({i, count() - 1})));
  }

  Value valueOf(Interval cell) const override { return index_->gapOf(cell); }

  const std::shared_ptr<const GapIndex>& index() const { return index_; }

  /// What the perfect game leaves after so many moves.
  Interval restAfter(int moves) const {
    return {lefts_[moves], count() - 1 - moves + lefts_[moves]};
  }

 protected:
  Event eventIn(Interval cell) const override {
    const Coins a = index_->coins();
    const auto [i, j] = cell;
    if (i == j) return {EventKind::Base, cell, a[i], 1};
    const Read below{{i + 1, j}, valueOf({i + 1, j})};
    const Read beside{{i, j - 1}, valueOf({i, j - 1})};
    return gapEvent(cell, cell.length(), {a[i] - below.value, a[j] - beside.value}, below, beside);
  }

 private:
  std::shared_ptr<const GapIndex> index_;
  std::vector<int> lefts_;
};

/// The map of a scene that has one.
inline const MapTrace& mapOf(const Trace& trace) {
  assert(trace.isOnDemand());
  return static_cast<const MapTrace&>(trace);
}

}  // namespace coinline
