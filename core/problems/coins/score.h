// The result of a game: both totals, the outcome, and what each judge expects.
#pragma once

#include "problems/coins/coin.h"
#include "trace/verdict.h"

namespace coinline {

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
