// A path through the table that drops one end at a time, written with an 'L' or an 'R' a move.
#pragma once

#include <algorithm>
#include <cassert>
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
inline std::vector<Move> movesFrom(std::string_view letters, int count) {
  assert(std::ssize(letters) <= count);
  std::vector<Move> moves;
  Interval rest{0, count - 1};
  for (const char letter : letters) {
    moves.push_back({rest, letter == 'L' ? Side::Left : Side::Right});
    rest = afterTaking(rest, moves.back().side);
  }
  return moves;
}

/// What is left after the moves. Its length is 0 at the end.
inline Interval restAfter(std::string_view letters, int count) {
  assert(std::ssize(letters) <= count);
  const auto lefts = static_cast<int>(std::ranges::count(letters, 'L'));
  return {lefts, count - 1 - (static_cast<int>(letters.size()) - lefts)};
}

}  // namespace coinline
