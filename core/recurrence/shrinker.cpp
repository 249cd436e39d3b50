#include "recurrence/shrinker.h"

namespace coinline {

// When only the length matters, the first candidate saves simplifying a long row item by item.
Shrinker::Shrinker(Row row, Row friendly, std::size_t leastSize)
    : row_(std::move(row)),
      friendly_(std::move(friendly)),
      leastSize_(leastSize),
      candidate_(row_.size(), friendly_.front()) {}

void Shrinker::take(bool candidateFails) {
  if (candidateFails) row_ = candidate_;
  if (move_ == Move::SimplifyOne) {
    hasSimplified_ = hasSimplified_ || candidateFails;
    // An item that was taken ends the search in its place, since it now equals the row's.
    if (!candidateFails) ++item_;
    findSimplerItem();
  } else if (candidateFails || move_ == Move::SimplifyAll) {
    start(Move::DropTwo);
  } else {
    ++place_;
    findDrop();
  }
}

void Shrinker::start(Move move) {
  move_ = move;
  place_ = item_ = 0;
  hasSimplified_ = false;
  if (move == Move::SimplifyOne)
    findSimplerItem();
  else
    findDrop();
}

void Shrinker::findDrop() {
  const std::size_t count = move_ == Move::DropTwo ? 2 : 1;
  if (row_.size() < leastSize_ + count || place_ + count > row_.size()) {
    start(move_ == Move::DropTwo ? Move::DropOne : Move::SimplifyOne);
    return;
  }
  candidate_ = row_;
  const auto first = candidate_.begin() + static_cast<int>(place_);
  candidate_.erase(first, first + static_cast<int>(count));
}

void Shrinker::findSimplerItem() {
  for (; place_ < row_.size(); ++place_, item_ = 0) {
    if (item_ == friendly_.size() || friendly_[item_] == row_[place_]) continue;
    candidate_ = row_;
    candidate_[place_] = friendly_[item_];
    return;
  }
  candidate_.clear();
  if (hasSimplified_) start(Move::DropTwo);
}

}  // namespace coinline
