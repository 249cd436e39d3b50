// The gap method: dp[i][j] is how far ahead the player to move finishes on coins i to j.
// O(n²) time and memory. The row must satisfy staysExact.
// Tested against a search of every game on all tiny rows, and by seeded properties.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "row.h"
#include "triangle.h"

namespace coinline {

/// The mover's lead after taking each end.
struct Candidates {
  Coin left = 0;
  Coin right = 0;

  Coin of(Side side) const { return side == Side::Left ? left : right; }
  bool isBest(Side side) const { return of(side) == std::max(left, right); }
  bool operator==(const Candidates&) const = default;
};

/// One assignment to the table. A single coin has no candidates.
struct Write {
  Interval cell;
  Coin value = 0;
  std::optional<Candidates> candidates{};

  bool operator==(const Write&) const = default;
};

using GapTable = Triangle<Coin>;

/// Precondition: the interval has two coins or more, and the shorter ones inside it are filled.
inline Candidates candidatesFor(Coins a, const GapTable& dp, Interval cell) {
  const auto [i, j] = cell;
  return {.left = a[i] - dp[{i + 1, j}], .right = a[j] - dp[{i, j - 1}]};
}

/// Calls `observe(Write)` for every cell, so that a lesson shows the very run that solves the row.
template <class Observer>
GapTable fillGapTable(Coins a, Observer observe) {
  const int n = static_cast<int>(a.size());
  GapTable dp(n);
  for (int i = 0; i < n; ++i) {
    dp[{i, i}] = a[i];
    observe(Write{{i, i}, a[i]});
  }
  for (int length = 2; length <= n; ++length) {
    for (int i = 0, j = length - 1; j < n; ++i, ++j) {
      const Candidates take = candidatesFor(a, dp, {i, j});
      const Coin best = std::max(take.left, take.right);
      dp[{i, j}] = best;
      observe(Write{{i, j}, best, take});
    }
  }
  return dp;
}

GapTable fillGapTable(Coins a);

/// The gap of the whole row. An empty row is a tie.
Coin gapOf(const GapTable& dp);

struct Move {
  Interval from;
  Side side;
};

/// A perfect game, read back from the table. Between equal moves it takes the left coin.
std::vector<Move> bestLine(Coins a, const GapTable& dp);

/// One 'L' or 'R' a move.
std::string lettersOf(const std::vector<Move>& line);

}  // namespace coinline
