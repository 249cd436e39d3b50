// Finds one cell's gap by taking the larger end of its fused form, and can pause at any move.
// O(log n) moves on random rows, and O(n) on the first visit to a valley.
// Tested through GapIndex and TableSampler, against the table and the linear method.
#pragma once

#include "problems/coins/map/fused_ends.h"
#include "problems/coins/map/gap_cache.h"

namespace coinline {

class Playout {
 public:
  /// `ends` and `cache` belong to one row, and outlive the playout.
  Playout(const FusedEnds& ends, GapCache& cache, Interval cell);

  /// Does about that many moves' work, and returns how much it did.
  std::size_t play(std::size_t effort);
  bool isOver() const { return isOver_; }
  Coin gap() const {
    assert(isOver());
    return gap_;
  }

 private:
  /// A cell for the cache, whose gap will be known when the game is over.
  struct Passed {
    Interval cell;
    Coin lead = 0;
  };

  Interval rest() const { return {left_, right_ - 1}; }
  std::size_t takeLargerEnds(std::size_t mostMoves);
  bool leap(Side side, Coin otherEnd);
  void consultCache();
  void finish(Coin gapOfRest);

  const FusedEnds* ends_;
  GapCache* cache_;
  int length_;
  /// The cuts on either side of the coins that are left.
  int left_;
  int right_;
  /// That of the player to move, so far.
  Coin lead_ = 0;
  /// How many moves running took the left end or, below zero, the right.
  int streak_ = 0;
  bool isOver_ = false;
  Coin gap_ = 0;
  std::vector<Passed> passed_;
};

}  // namespace coinline
