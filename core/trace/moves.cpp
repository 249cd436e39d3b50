#include "trace/moves.h"

#include <algorithm>
#include <cassert>

namespace coinline {

std::vector<Move> movesFrom(std::string_view letters, int count) {
  assert(std::ssize(letters) <= count);
  std::vector<Move> moves;
  Interval rest{0, count - 1};
  for (const char letter : letters) {
    moves.push_back({rest, letter == 'L' ? Side::Left : Side::Right});
    rest = afterTaking(rest, moves.back().side);
  }
  return moves;
}

Interval restAfter(std::string_view letters, int count) {
  assert(std::ssize(letters) <= count);
  const auto lefts = static_cast<int>(std::ranges::count(letters, 'L'));
  return {lefts, count - 1 - (static_cast<int>(letters.size()) - lefts)};
}

}  // namespace coinline
