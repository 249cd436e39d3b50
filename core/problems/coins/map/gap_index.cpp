#include "problems/coins/map/gap_index.h"

namespace coinline {

GapIndex::GapIndex(std::shared_ptr<const Row> coins)
    : coins_(std::move(coins)), ends_(*coins_), cache_(coins_->size()) {
  // In a valley every game soon joins this one, and then finds its landmarks waiting.
  gapOf({0, static_cast<int>(coins_->size()) - 1});
}

Coin GapIndex::gapOf(Interval cell) const {
  Playout playout = playoutOf(cell);
  // Every move takes at least one coin.
  playout.play(cell.length());
  return playout.gap();
}

}  // namespace coinline
