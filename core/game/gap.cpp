#include "gap.h"

namespace coinline {

GapTable fillGapTable(Coins a) {
  return fillGapTable(a, [](const Write&) {});
}

Coin gapOf(const GapTable& dp) { return dp.count() == 0 ? 0 : dp[{0, dp.count() - 1}]; }

std::vector<Move> bestLine(Coins a, const GapTable& dp) {
  std::vector<Move> line;
  for (Interval rest{0, dp.count() - 1}; rest.length() > 0;) {
    const bool left = rest.length() == 1 || candidatesFor(a, dp, rest).isBest(Side::Left);
    line.push_back({rest, left ? Side::Left : Side::Right});
    rest = afterTaking(rest, line.back().side);
  }
  return line;
}

std::string lettersOf(const std::vector<Move>& line) {
  std::string letters;
  for (const Move& move : line) letters += move.side == Side::Left ? 'L' : 'R';
  return letters;
}

}  // namespace coinline
