// The linear method's fast path. It does most of a row's fusing without a branch, which a processor
// cannot predict on random coins. O(n) time and memory. Tested against the method's recorded run.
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

/// `coins` start with a valley of that size. Returns the size of the valley that they all make.
std::size_t fuseOnto(std::span<Coin> coins, std::size_t size) {
  for (Coin y : thin(coins.subspan(size))) {
    for (; size >= 2 && coins[size - 1] >= y && coins[size - 1] >= coins[size - 2]; size -= 2)
      y += coins[size - 2] - coins[size - 1];
    coins[size++] = y;
  }
  return size;
}

Coin gapOfValley(Coins valley) {
  auto front = valley.begin();
  auto back = valley.end() - 1;
  const auto takeLarger = [&] { return *front >= *back ? *front++ : *back--; };
  Coin gap = 0;
  while (front < back) {
    gap += takeLarger();
    gap -= takeLarger();
  }
  return front == back ? gap + *front : gap;
}

}  // namespace

Coin gapByThinning(Coins a) {
  if (a.empty()) return 0;
  constexpr std::size_t coinsInCache = 4096;
  Row valley;
  valley.reserve(a.size());
  while (!a.empty()) {
    const Coins block = a.first(std::min(a.size(), coinsInCache));
    const std::size_t size = valley.size();
    valley.insert(valley.end(), block.begin(), block.end());
    valley.resize(fuseOnto(valley, size));
    a = a.subspan(block.size());
  }
  return gapOfValley(valley);
}

Coins thin(std::span<Coin> coins) {
  for (;;) {
    const std::size_t before = coins.size();
    coins = coins.first(fuseThrees(coins));
    // Every round but the last takes off a sixteenth, so all together are linear.
    if (before - coins.size() <= before / 16) return coins;
  }
}

}  // namespace coinline
