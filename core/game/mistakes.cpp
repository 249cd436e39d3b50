#include "mistakes.h"

#include <optional>

namespace coinline {
namespace {

Coin valueWith(Mistake mistake, const Row& row) {
  std::vector<Event> events;
  return methodOf(mistake).record(row, {.mistake = mistake}, {events});
}

bool spoilsVerdict(const Row& row, Mistake mistake) {
  return verdictOf(row, Measure::Gap, mistake, valueWith(mistake, row)) !=
         (linearMethod.solve(row) >= 0);
}

bool spoilsValueOrVerdict(const Row& row, Mistake mistake) {
  return valueWith(mistake, row) != linearMethod.solve(row) || spoilsVerdict(row, mistake);
}

struct RowSearch {
  Mistake mistake;
  bool (*exposes)(const Row&, Mistake);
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

const Method& methodOf(Mistake mistake) {
  return mistake == Mistake::Overwrite ? inPlaceMethod : gapMethod;
}

bool verdictOf(Coins coins, Measure measure, Mistake mistake, Coin value) {
  if (measure == Measure::Total) return 2 * value > sumOf(coins);
  return mistake == Mistake::Tie ? value > 0 : value >= 0;
}

Row shortestCounterexample(Mistake mistake) {
  constexpr std::array<Coin, 7> values{1, 2, 3, 0, -1, 2'000'000'000, -2'000'000'000};
  return shortestRow({mistake, spoilsValueOrVerdict, values, 1});
}

const Row& rowThatFailsJudge(Mistake mistake) {
  constexpr std::array<Coin, 5> values{1, 2, 3, 5, 2'000'000'000};
  // Every frame asks.
  static std::array<Row, mistakeNames.size()> found;
  Row& row = found[static_cast<std::size_t>(mistake)];
  if (row.empty()) row = shortestRow({mistake, spoilsVerdict, values, 2});
  return row;
}

}  // namespace coinline
