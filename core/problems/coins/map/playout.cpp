#include "problems/coins/map/playout.h"

namespace coinline {
namespace {

/// Where the two sides take turns, looking for a leap would double the cost of a move.
constexpr int streakWorthALeap = 4;

/// The same lead, as the player to move sees it so many coins earlier or later.
Coin afterCoins(int count, Coin lead) { return count % 2 == 0 ? lead : -lead; }

}  // namespace

Playout::Playout(const FusedEnds& ends, GapCache& cache, Interval cell)
    : ends_(&ends), cache_(&cache), length_(cell.length()), left_(cell.i), right_(cell.j + 1) {}

std::size_t Playout::play(std::size_t mostMoves) {
  std::size_t moves = 0;
  for (; moves < mostMoves && !isOver(); ++moves) move();
  return moves;
}

void Playout::move() {
  const int afterLeft = ends_->next(Side::Left, left_);
  const int afterRight = ends_->next(Side::Right, right_);
  // A link that gets across starts at the valley's floor, so every coin goes from the other side.
  if (afterLeft >= right_ || afterRight <= left_) {
    finish(afterLeft >= right_ ? ends_->leadOver(right_, left_) : ends_->leadOver(left_, right_));
    return;
  }
  const Coin leftCoin = ends_->coinBetween(left_, afterLeft);
  const Coin rightCoin = ends_->coinBetween(right_, afterRight);
  const Side side = leftCoin >= rightCoin ? Side::Left : Side::Right;
  streak_ = side == lastSide_ ? streak_ + 1 : 0;
  lastSide_ = side;
  if (streak_ < streakWorthALeap || !leap(side, std::min(leftCoin, rightCoin))) {
    lead_ = -(lead_ + std::max(leftCoin, rightCoin));
    left_ = side == Side::Left ? afterLeft : left_;
    right_ = side == Side::Left ? right_ : afterRight;
  }
  if (GapCache::includes(rest())) consultCache();
}

/// Coins fall along a chain, so if a later one still beats the other end, all up to it do.
bool Playout::leap(Side side, Coin otherEnd) {
  int& cut = side == Side::Left ? left_ : right_;
  const int later = ends_->shortcut(side, cut);
  const int stop = ends_->next(side, later);
  if (stop <= left_ || stop >= right_ || ends_->coinBetween(later, stop) < otherEnd) return false;
  lead_ = afterCoins(stop - cut, lead_ + ends_->leadOver(cut, stop));
  cut = stop;
  return true;
}

void Playout::consultCache() {
  if (const std::optional<Coin> known = cache_->recall(rest())) {
    finish(*known);
  } else {
    passed_.push_back({rest(), lead_});
  }
}

void Playout::finish(Coin gapOfRest) {
  const Coin moversGap = lead_ + gapOfRest;
  const int length = rest().length();
  for (const auto& [cell, lead] : passed_)
    cache_->remember(cell, afterCoins(cell.length() - length, moversGap) - lead);
  gap_ = afterCoins(length_ - length, moversGap);
  isOver_ = true;
}

}  // namespace coinline
