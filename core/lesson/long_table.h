// The gap table of a row too long to record, filled by diagonals. Any step is worked out on demand.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "event.h"
#include "gap_index.h"

namespace coinline {

/// A million coins take 500,000,500,001 steps.
using Step = std::int64_t;

inline constexpr std::size_t mostCoinsToMap = 1'000'000;

class LongTable {
 public:
  LongTable(const std::shared_ptr<const Row>& coins, std::string_view perfectGame);

  const std::shared_ptr<const GapIndex>& index() const { return index_; }

  /// The step that writes the cell.
  Step stepOf(Interval cell) const;
  /// Precondition for both: the step writes a cell.
  Interval cellAt(Step step) const;
  Event eventAt(Step step) const;

  /// What the perfect game leaves after so many moves.
  Interval restAfter(int moves) const {
    return {lefts_[moves], count_ - 1 - moves + lefts_[moves]};
  }

 private:
  std::shared_ptr<const GapIndex> index_;
  int count_;
  std::vector<int> lefts_{0};
  // A frame asks again and again about the current step and the inspected one.
  mutable std::array<Event, 2> latest_{{{.cell = {-1, -1}}, {.cell = {-1, -1}}}};
};

}  // namespace coinline
