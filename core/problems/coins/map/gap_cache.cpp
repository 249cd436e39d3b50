#include "problems/coins/map/gap_cache.h"

namespace coinline {

// Room for the landmarks of four of the longest games.
GapCache::GapCache(std::size_t coinCount)
    : slots_(std::min<std::size_t>(coinCount / 16 + 1, 65'536)) {}

std::optional<Coin> GapCache::recall(Interval cell) const {
  const Slot& slot = slots_[slotOf(cell)];
  return slot.cell == cell ? std::optional(slot.gap) : std::nullopt;
}

void GapCache::remember(Interval cell, Coin gap) { slots_[slotOf(cell)] = {cell, gap}; }

std::size_t GapCache::slotOf(Interval cell) const { return hashOf(cell) % slots_.size(); }

}  // namespace coinline
