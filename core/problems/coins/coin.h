// The coin game's own names for a row's values, and for the two moves.
#pragma once

#include <algorithm>

#include "base/interval.h"
#include "base/row.h"

namespace coinline {

using Coin = Value;
using Coins = Values;

/// What the mover gets by taking each end.
struct EndValues {
  Coin left = 0;
  Coin right = 0;

  Coin of(Side side) const { return side == Side::Left ? left : right; }
  Coin best() const { return std::max(left, right); }
  bool isBest(Side side) const { return of(side) == best(); }
  /// The left, when they are equal.
  Side bestSide() const { return left >= right ? Side::Left : Side::Right; }
  bool operator==(const EndValues&) const = default;
};

}  // namespace coinline
