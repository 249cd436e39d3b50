#include "problems/coins/map/fused_ends.h"

namespace coinline {

FusedEnds::FusedEnds(Coins coins) : cuts_(coins.size() + 1) {
  for (std::size_t k = 0; k < coins.size(); ++k)
    cuts_[k + 1].alternatingSum = coins[k] - cuts_[k].alternatingSum;
  link(Side::Left);
  link(Side::Right);
}

/// Fuses the row from its other end, and links each cut to the one under it on the stack.
void FusedEnds::link(Side side) {
  const int count = static_cast<int>(cuts_.size());
  const int step = side == Side::Left ? -1 : 1;
  const int start = side == Side::Left ? count - 1 : 0;
  std::vector<int> stack(count);
  int depth = 0;
  for (int cut = start; cut >= 0 && cut < count; cut += step) {
    // The new coin and the top one share a cut, so their other cuts say which is larger. The
    // stack's coins always rise, so a top coin at least as large as the new one is a peak.
    const Coin sum = cuts_[cut].alternatingSum;
    while (depth >= 2 && sum <= cuts_[stack[depth - 2]].alternatingSum) depth -= 2;
    stack[depth] = cut;
    // Shortcuts span the blocks of a Fenwick tree over the stack.
    cuts_[cut].links[static_cast<std::size_t>(side)] =
        depth == 0 ? Link{start - step, cut}
                   : Link{stack[depth - 1], stack[(depth & (depth - 1)) + 1]};
    ++depth;
  }
}

}  // namespace coinline
