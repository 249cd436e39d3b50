// Searches for the shortest rows that expose a mistake. Tested against all shorter rows.
#include "problems/coins/methods/methods.h"
#include "problems/coins/mistakes.h"

namespace coinline {
namespace {

Coin valueWith(const Mistake& mistake, const Row& row) {
  return mistake.record(row, Order::Diagonal, {});
}

bool spoilsWinner(const Row& row, const Mistake& mistake) {
  return firstPlayerWins(row, Measure::Gap, &mistake, valueWith(mistake, row)) !=
         (linearMethod.solve(row) >= 0);
}

bool spoilsValueOrWinner(const Row& row, const Mistake& mistake) {
  return valueWith(mistake, row) != linearMethod.solve(row) || spoilsWinner(row, mistake);
}

struct RowSearch {
  const Mistake& mistake;
  bool (*exposes)(const Row&, const Mistake&);
  Coins values;  ///< The first three are the friendliest, and are tried alone first.
  int shortest;
};

/// Tries every way to lengthen `row` by `missing` coins.
std::optional<Row> tryAll(Row row, int missing, Coins values, const RowSearch& search) {
  if (missing == 0) return search.exposes(row, search.mistake) ? std::optional(row) : std::nullopt;
  row.emplace_back();
  for (const Coin value : values) {
    row.back() = value;
    if (auto found = tryAll(row, missing - 1, values, search)) return found;
  }
  return std::nullopt;
}

Row shortestRow(const RowSearch& search) {
  constexpr int longest = 5;
  for (int length = search.shortest; length <= longest; ++length) {
    for (const Coins values : {search.values.first(3), search.values}) {
      if (auto found = tryAll({}, length, values, search)) return *found;
    }
  }
  return {};
}

}  // namespace

Row shortestCounterexample(const Mistake& mistake) {
  constexpr std::array<Coin, 7> values{1, 2, 3, 0, -1, 2'000'000'000, -2'000'000'000};
  return shortestRow({mistake, spoilsValueOrWinner, values, 1});
}

const Row& rowThatFailsJudge(const Mistake& mistake) {
  constexpr std::array<Coin, 5> values{1, 2, 3, 5, 2'000'000'000};
  // Every frame asks.
  static std::array<Row, coinMistakes.size()> found;
  Row& row = found[std::ranges::find(coinMistakes, &mistake) - coinMistakes.begin()];
  if (row.empty()) row = shortestRow({mistake, spoilsWinner, values, 2});
  return row;
}

}  // namespace coinline
