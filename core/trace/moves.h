// A path through the table that drops one end at a time, written with an 'L' or an 'R' a move.
#pragma once

#include <string_view>
#include <vector>

#include "base/interval.h"

namespace coinline {

struct Move {
  Interval from;
  Side side;

  int index() const { return endOf(from, side); }
};

inline char letterOf(Side side) { return side == Side::Left ? 'L' : 'R'; }

/// The moves that 'L's and 'R's stand for.
std::vector<Move> movesFrom(std::string_view letters, int count);

/// What is left after the moves. Its length is 0 at the end.
Interval restAfter(std::string_view letters, int count);

}  // namespace coinline
