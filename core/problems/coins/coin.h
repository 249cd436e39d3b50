// The coin game's own names for a row's values, its two moves and its result.
#pragma once

#include "trace/verdict.h"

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

enum class Outcome : std::uint8_t { Win, Tie, Loss };

struct Score {
  Coin first = 0;
  Coin second = 0;

  Coin gap() const { return first - second; }
  Outcome outcome() const {
    if (first == second) return Outcome::Tie;
    return first > second ? Outcome::Win : Outcome::Loss;
  }
  /// LeetCode 486 gives a tie to the first player.
  bool predictTheWinner() const { return first >= second; }
  /// LintCode's Coins in a Line III does not.
  bool firstWillWin() const { return first > second; }

  bool operator==(const Score&) const = default;
};

inline Score scoreOf(RightAnswers right) { return {right.total, right.total - right.gap}; }

}  // namespace coinline
