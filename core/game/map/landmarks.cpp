#include "landmarks.h"

#include <algorithm>

namespace coinline {

// Room for the landmarks of four of the longest games.
Landmarks::Landmarks(std::size_t coinCount)
    : slots_(std::min<std::size_t>(coinCount / 16 + 1, 65'536)) {}

std::optional<Coin> Landmarks::recall(Interval cell) const {
  const Slot& slot = slots_[slotOf(cell)];
  return slot.cell == cell ? std::optional(slot.gap) : std::nullopt;
}

void Landmarks::remember(Interval cell, Coin gap) { slots_[slotOf(cell)] = {cell, gap}; }

std::size_t Landmarks::slotOf(Interval cell) const { return hashOf(cell) % slots_.size(); }

}  // namespace coinline
