// A game as it is really played: its moves, what they gave away, and simple strategies.
// Tested against a search of every game on all tiny rows, and on the well-known disputed line.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "event.h"
#include "gap.h"
#include "score.h"

namespace coinline {

struct Move {
  Interval from;
  Side side;

  int index() const { return endOf(from, side); }
};

inline char letterOf(Side side) { return side == Side::Left ? 'L' : 'R'; }

/// The moves that 'L's and 'R's stand for. Precondition, here and below: no more than the coins.
std::vector<Move> movesFrom(std::string_view letters, int count);

/// What is left after the moves. Its length is 0 at the end of the game.
Interval restAfter(std::string_view letters, int count);

Score scoreAfter(Coins a, std::string_view letters);

/// The mover's final lead on the interval after each move, if both then play perfectly.
Candidates candidatesAt(Coins a, const GapTable& dp, Interval rest);

/// A move that lost value.
struct Blunder {
  int number;  ///< Counted from 1.
  Move move;
  Coin cost;  ///< In the mover's final lead.
};

std::vector<Blunder> blundersIn(Coins a, const GapTable& dp, std::string_view letters);

/// The left, when they are equal.
Side largerEnd(Coins a, Interval rest);

/// The first player always takes the larger end, and the second plays perfectly.
Score scoreOfGreed(Coins a, const GapTable& dp);

/// On an even row the first player can take all the coins at even places, or all at odd ones.
struct Parity {
  bool takesOdd;
  Score score;
};

std::optional<Parity> bestParity(Coins a);

}  // namespace coinline
