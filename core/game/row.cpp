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
  Row row;
  row.reserve(values.size());
  for (const double value : values) {
    const auto refuse = [&](Cause cause) { return Problem{.cause = cause, .found = row.size()}; };
    if (std::isnan(value)) return refuse(Cause::NotANumber);
    if (std::abs(value) >= static_cast<double>(exactLimit)) return refuse(Cause::CoinTooLarge);
    if (value != std::trunc(value)) return refuse(Cause::NotWhole);
    row.push_back(static_cast<Coin>(value));
  }
  if (!staysExact(row)) return Problem{.cause = Cause::SumTooLarge};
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
