// The gap table of a row too long to record: the map. Any cell is worked out when it is asked for.
#pragma once

#include "pictures/picture.h"
#include "problems/coins/map/gap_index.h"
#include "trace/moves.h"
#include "trace/on_demand_trace.h"

namespace coinline {

inline constexpr std::size_t mostItemsToMap = 1'000'000;

class MapTrace final : public OnDemandTrace {
 public:
  MapTrace(const std::shared_ptr<const Row>& coins, std::string_view perfectGame);

  Value valueOf(Interval cell) const override { return index_->gapOf(cell); }

  const std::shared_ptr<const GapIndex>& index() const { return index_; }

  /// What the perfect game leaves after so many moves.
  Interval restAfter(int moves) const {
    return {lefts_[moves], count() - 1 - moves + lefts_[moves]};
  }

 private:
  Event eventIn(Interval cell) const override;

  std::shared_ptr<const GapIndex> index_;
  std::vector<int> lefts_;
};

/// The map of a scene that has one.
inline const MapTrace& mapOf(const Trace& trace) {
  assert(trace.isOnDemand());
  return static_cast<const MapTrace&>(trace);
}

extern const Picture mapPicture;

}  // namespace coinline
