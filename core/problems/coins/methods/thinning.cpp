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

/// Branches only once in many coins, so that the compiler uses vectors.
bool hasPeak(Coins coins) {
  constexpr std::size_t coinsAtOnce = 64;
  for (std::size_t start = 1; start + 1 < coins.size(); start += coinsAtOnce) {
    const std::size_t end = std::min(start + coinsAtOnce, coins.size() - 1);
    Coin noPeak = -1;  // Stays negative while each coin has a larger neighbour.
    for (std::size_t k = start; k < end; ++k)
      noPeak &= (coins[k] - coins[k - 1]) | (coins[k] - coins[k + 1]);
    if (noPeak >= 0) return true;
  }
  return false;
}

/// `coins` start with a valley of that size. Returns the size of the valley that they all make.
std::size_t fuseOnto(std::span<Coin> coins, std::size_t size) {
  if (!hasPeak(coins.subspan(size < 2 ? 0 : size - 2))) return coins.size();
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
  Coin gap = 0;
  while (front < back) {
    // A round at a time: it takes two coins from one end, or one from each.
    if (front[0] >= *back && front[1] >= *back) {
      gap += front[0] - front[1];
      front += 2;
    } else if (back[0] > *front && back[-1] > *front) {
      gap += back[0] - back[-1];
      back -= 2;
    } else {
      gap += std::abs(*front++ - *back--);
    }
  }
  return front == back ? gap + *front : gap;
}

}  // namespace

Coin gapByThinning(Coins a) {
  if (a.empty()) return 0;
  if (!hasPeak(a)) return gapOfValley(a);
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
