#include "row.h"

#include <cmath>
#include <cstdlib>
#include <numeric>

namespace coinline {
namespace {

/// SplitMix64, because the standard distributions differ between libraries.
std::uint64_t nextRandom(std::uint64_t& state) {
  std::uint64_t bits = state += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

Cause whyNoCoin(double value) {
  if (std::isnan(value)) return Cause::NotANumber;
  return std::abs(value) >= static_cast<double>(exactLimit) ? Cause::CoinTooLarge : Cause::NotWhole;
}

}  // namespace

bool staysExact(Coins coins) {
  Coin room = exactLimit;
  for (const Coin coin : coins) {
    if (coin >= room || coin <= -room) return false;
    room -= std::abs(coin);
  }
  return true;
}

Coin sumOf(Coins coins) { return std::accumulate(coins.begin(), coins.end(), Coin{0}); }

Result<Row> rowFromDoubles(std::span<const double> values) {
  constexpr auto limit = static_cast<double>(exactLimit);
  Row row(values.size());
  double sumOfSizes = 0;  // Exact below the limit, and rounding never brings it back under.
  for (std::size_t index = 0; index < values.size(); ++index) {
    const double value = values[index];
    const bool isCoin = std::abs(value) < limit && value == std::trunc(value);
    if (!isCoin) return Problem{.cause = whyNoCoin(value), .found = index};
    row[index] = static_cast<Coin>(value);
    sumOfSizes += std::abs(value);
  }
  if (sumOfSizes >= limit) return Problem{.cause = Cause::SumTooLarge};
  return row;
}

Result<Row> rowFromIntegers(std::span<const std::int32_t> values) {
  Row row(values.begin(), values.end());
  constexpr std::size_t countAlwaysExact = (exactLimit >> 31) - 1;
  if (row.size() > countAlwaysExact && !staysExact(row))
    return Problem{.cause = Cause::SumTooLarge};
  return row;
}

Row randomRow(std::size_t count, std::uint32_t seed) {
  std::uint64_t state = seed;
  Row row(count);
  for (Coin& coin : row) coin = 1 + static_cast<Coin>(nextRandom(state) % 20);
  return row;
}

std::string joinCoins(Coins coins, std::string_view separator) {
  std::string text;
  for (const Coin coin : coins) {
    if (!text.empty()) text += separator;
    text += std::to_string(coin);
  }
  return text;
}

}  // namespace coinline
