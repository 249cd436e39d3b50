// The first and the last coin of every interval's fused form, without fusing the interval.
// O(n) to build, 24 bytes a coin, O(1) to ask.
// Tested through GapIndex, against the table on all tiny rows and on every hard shape.
#pragma once

#include <array>

#include "problems/coins/coin.h"

namespace coinline {

/// Positions here are cuts, from 0 to n: cut k lies just before coin k.
///
/// The fused coin that starts at a cut is the same in every interval long enough to hold it, so
/// one link from each cut serves them all. Along a chain of links the coins get smaller.
class FusedEnds {
 public:
  explicit FusedEnds(Coins coins);

  /// Where the fused coin stops, when `cut` is that side of an interval. It may be off the row.
  int next(Side side, int cut) const { return linkOf(side, cut).next; }
  /// A cut some way along the same chain, or `cut` itself.
  int shortcut(Side side, int cut) const {
    assert(next(side, cut) >= 0 && next(side, cut) < std::ssize(cuts_));
    return linkOf(side, cut).shortcut;
  }

  /// The value of the fused coin that lies between two cuts.
  Coin coinBetween(int one, int other) const {
    return cuts_[one].alternatingSum + cuts_[other].alternatingSum;
  }
  /// The lead of whoever starts, if the players take every coin from one cut to the other in that
  /// order.
  Coin leadOver(int from, int to) const {
    const Coin far = cuts_[to].alternatingSum;
    return cuts_[from].alternatingSum + ((to - from) % 2 == 0 ? -far : far);
  }

 private:
  struct Link {
    int next = 0;
    int shortcut = 0;
  };
  struct Cut {
    /// The coin before the cut, less the one before that, and so on.
    Coin alternatingSum = 0;
    std::array<Link, 2> links{};
  };

  const Link& linkOf(Side side, int cut) const {
    return cuts_[cut].links[static_cast<std::size_t>(side)];
  }
  void link(Side side);

  std::vector<Cut> cuts_;
};

}  // namespace coinline
