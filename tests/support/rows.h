// Rows for tests, and an oracle that shares nothing with the solver.
#pragma once

#include <random>

#include "problems/coins/coin.h"

namespace coinline {

/// Every row of 1 to `longest` coins drawn from `values`.
inline std::vector<Row> allRows(std::size_t longest, const Row& values) {
  std::vector<Row> rows{{}};
  for (std::size_t next = 0; rows[next].size() < longest; ++next) {
    for (const Coin value : values) {
      Row longer = rows[next];
      longer.push_back(value);
      rows.push_back(longer);
    }
  }
  rows.erase(rows.begin());
  return rows;
}

inline Row seededRow(std::mt19937_64& chance, std::size_t count, Coin least, Coin most) {
  Row row(count);
  for (Coin& coin : row) coin = least + static_cast<Coin>(chance() % (most - least + 1));
  return row;
}

/// Plays every game. Each player wants only the largest total for themselves.
inline Score bruteForce(Coins coins) {
  if (coins.empty()) return {};
  const Score afterLeft = bruteForce(coins.subspan(1));
  const Score afterRight = bruteForce(coins.first(coins.size() - 1));
  const Score left{coins.front() + afterLeft.second, afterLeft.first};
  const Score right{coins.back() + afterRight.second, afterRight.first};
  return left.first >= right.first ? left : right;
}

}  // namespace coinline
