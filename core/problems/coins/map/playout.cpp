#include "problems/coins/map/playout.h"

namespace coinline {
namespace {

/// Where the two sides take turns, looking for a leap would double the cost of a move.
constexpr int streakWorthALeap = 4;

/// In moves. A leap or a look in the cache lands on memory that has not been read lately.
constexpr std::size_t effortOfAStop = 8;

/// The same lead, as the player to move sees it so many coins earlier or later.
Coin afterCoins(int count, Coin lead) { return count % 2 == 0 ? lead : -lead; }

}  // namespace

Playout::Playout(const FusedEnds& ends, GapCache& cache, Interval cell)
    : ends_(&ends), cache_(&cache), length_(cell.length()), left_(cell.i), right_(cell.j + 1) {}

std::size_t Playout::play(std::size_t effort) {
  std::size_t spent = 0;
  while (spent < effort && !isOver()) {
    const int afterLeft = ends_->next(Side::Left, left_);
    const int afterRight = ends_->next(Side::Right, right_);
    // A link that gets across starts at the valley's floor, so every coin goes from the other side.
    if (afterLeft >= right_ || afterRight <= left_) {
      finish(afterLeft >= right_ ? ends_->leadOver(right_, left_) : ends_->leadOver(left_, right_));
    } else {
      const Coin leftCoin = ends_->coinBetween(left_, afterLeft);
      const Coin rightCoin = ends_->coinBetween(right_, afterRight);
      const bool hasLeapt = (streak_ >= streakWorthALeap && leap(Side::Left, rightCoin)) ||
                            (streak_ <= -streakWorthALeap && leap(Side::Right, leftCoin));
      if (!hasLeapt) spent += takeLargerEnds(effort - spent);
      if (streak_ > 0 && GapCache::includes(rest())) consultCache();
    }
    spent += effortOfAStop;
  }
  return spent;
}

/// Stops at the valley's floor, at a cell for the cache, or after a streak. Nearly all of a map's
/// time goes here, so the state is in locals, and only the end that was taken is looked up again.
std::size_t Playout::takeLargerEnds(std::size_t mostMoves) {
  const FusedEnds& ends = *ends_;
  int left = left_;
  int right = right_;
  int afterLeft = ends.next(Side::Left, left);
  int afterRight = ends.next(Side::Right, right);
  Coin leftCoin = ends.coinBetween(left, afterLeft);
  Coin rightCoin = ends.coinBetween(right, afterRight);
  Coin lead = lead_;
  int streak = streak_;
  std::size_t moves = 0;
  while (moves < mostMoves) {
    ++moves;
    if (leftCoin >= rightCoin) {
      lead = -(lead + leftCoin);
      left = afterLeft;
      afterLeft = ends.next(Side::Left, left);
      streak = std::max(streak, 0) + 1;
      if (afterLeft >= right || afterRight <= left || streak >= streakWorthALeap) break;
      if (GapCache::includes({left, right - 1})) break;
      leftCoin = ends.coinBetween(left, afterLeft);
    } else {
      lead = -(lead + rightCoin);
      right = afterRight;
      afterRight = ends.next(Side::Right, right);
      streak = std::min(streak, 0) - 1;
      if (afterLeft >= right || afterRight <= left || streak <= -streakWorthALeap) break;
      rightCoin = ends.coinBetween(right, afterRight);
    }
  }
  left_ = left;
  right_ = right;
  lead_ = lead;
  streak_ = streak;
  return moves;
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
