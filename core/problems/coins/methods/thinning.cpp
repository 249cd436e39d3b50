// Does most of a row's fusing without a branch, which a processor cannot predict on random coins.
// O(n) time, in place. Tested through the linear method, against its recorded run.
#include "problems/coins/methods/linear.h"

namespace coinline {
namespace {

/// Cuts the coins into threes, and fuses each that is a peak. Returns how many are left.
std::size_t fuseThrees(std::span<Coin> coins) {
  auto kept = coins.begin();
  auto next = coins.begin();
  for (const auto end = coins.end() - coins.size() % 3; next != end; next += 3) {
    const Coin x = next[0];
    const Coin middle = next[1];
    const Coin y = next[2];
    const Coin noPeak = ((middle - x) | (middle - y)) >> 63;  // All ones, or zero.
    kept[0] = x + ((y - middle) & ~noPeak);
    kept[1] = middle;
    kept[2] = y;
    kept += 1 + (2 & noPeak);
  }
  while (next != coins.end()) *kept++ = *next++;
  return kept - coins.begin();
}

}  // namespace

Coins thin(std::span<Coin> coins) {
  for (;;) {
    const std::size_t before = coins.size();
    coins = coins.first(fuseThrees(coins));
    // Every round but the last takes off a sixteenth, so all together are linear.
    if (before - coins.size() <= before / 16) return coins;
  }
}

}  // namespace coinline
