// Remembers the gaps of a scattering of cells, so that a long game need be played only once.
// O(1) to ask or tell, in 1 MB at most: a new gap may push out an old one.
// Tested through TableSampler, by its values and by counting its work on hard shapes.
#pragma once

#include "figure/text_flow.h"
#include "problems/coins/coin.h"

namespace coinline {

class GapCache {
 public:
  /// With room for the cells that it includes in four of the longest games.
  explicit GapCache(std::size_t coinCount)
      : slots_(std::min<std::size_t>(coinCount / 16 + 1, 65'536)) {}

  /// True of one row of cells in 32. It depends on the cell alone, so games that meet agree on it.
  static bool includes(Interval cell) { return cell.i * 0x9e3779b1U >> 27 == 0; }

  std::optional<Coin> recall(Interval cell) const {
    const Slot& slot = slots_[slotOf(cell)];
    return slot.cell == cell ? std::optional(slot.gap) : std::nullopt;
  }
  void remember(Interval cell, Coin gap) { slots_[slotOf(cell)] = {cell, gap}; }

 private:
  struct Slot {
    Interval cell{-1, -1};
    Coin gap = 0;
  };

  static std::uint32_t hashOf(Interval cell) {
    const std::uint32_t mixed = cell.i * 0x9e3779b1U + cell.j * 0x85ebca6bU;
    return (mixed ^ mixed >> 15) * 0xc2b2ae35U;
  }
  std::size_t slotOf(Interval cell) const { return hashOf(cell) % slots_.size(); }

  std::vector<Slot> slots_;
};

}  // namespace coinline
