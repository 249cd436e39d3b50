#include "mistakes.h"

#include <optional>

namespace coinline {
namespace {

bool exposes(const Row& row, Mistake mistake) {
  std::vector<Event> events;
  const Coin value = methodOf(mistake).record(row, {.mistake = mistake}, {events});
  const Coin right = linearMethod.solve(row);
  return value != right || verdictOf(row, Measure::Gap, mistake, value) != (right >= 0);
}

/// Tries every way to lengthen `row` by `missing` coins.
std::optional<Row> tryAll(Row row, int missing, Coins values, Mistake mistake) {
  if (missing == 0) return exposes(row, mistake) ? std::optional(row) : std::nullopt;
  row.emplace_back();
  for (const Coin value : values) {
    row.back() = value;
    if (auto found = tryAll(row, missing - 1, values, mistake)) return found;
  }
  return std::nullopt;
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
  // The friendliest values come first.
  constexpr std::array<Coin, 7> values{1, 2, 3, 0, -1, 2'000'000'000, -2'000'000'000};
  constexpr int longest = 5;
  for (int length = 1; length <= longest; ++length) {
    for (const std::size_t kinds : {std::size_t{3}, values.size()}) {
      if (auto found = tryAll({}, length, Coins(values).first(kinds), mistake)) return *found;
    }
  }
  return {};
}

}  // namespace coinline
