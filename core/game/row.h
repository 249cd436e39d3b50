// A row of coins, and the limits that keep every result exact.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "problem.h"

namespace coinline {

using Coin = std::int64_t;
using Row = std::vector<Coin>;
using Coins = std::span<const Coin>;

/// Absolute values must sum to less than this, so that JavaScript holds every result exactly.
inline constexpr Coin exactLimit = Coin{1} << 53;
inline constexpr std::size_t mostCoins = 10'000'000;

/// The coins i to j, both included; also the cell dp[i][j].
struct Interval {
  int i = 0;
  int j = 0;

  int length() const { return j - i + 1; }
  bool operator==(const Interval&) const = default;
};

enum class Side : std::uint8_t { Left, Right };

inline int endOf(Interval interval, Side side) {
  return side == Side::Left ? interval.i : interval.j;
}

/// What the opponent is left with.
inline Interval afterTaking(Interval interval, Side side) {
  return side == Side::Left ? Interval{interval.i + 1, interval.j}
                            : Interval{interval.i, interval.j - 1};
}

bool staysExact(Coins coins);

Coin sumOf(Coins coins);

/// A row from JavaScript's numbers. A problem's `found` is the index of the one at fault.
Result<Row> rowFromDoubles(std::span<const double> values);

/// The same from an Int32Array, where only the sum can be at fault.
Result<Row> rowFromIntegers(std::span<const std::int32_t> values);

/// Coins from 1 to 20. Links hold only the count and the seed, so this must never change.
Row randomRow(std::size_t count, std::uint32_t seed);

std::string joinCoins(Coins coins, std::string_view separator);

}  // namespace coinline
