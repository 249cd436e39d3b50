// The rows that a recurrence is judged on: every tiny row over a few values, and seeded ones.
// They are the same on every platform. Tested for being distinct and exact.

#include "recurrence/judge.h"

namespace coinline {
namespace {

/// The items `lowest + k * step`, for k from 0 to 19.
struct Range {
  Value lowest;
  Value step;
};

constexpr Value largeStep = largestTrialItem / 20 - 1;
/// An odd number of them, so that taking them in turn gives each to both parities.
constexpr auto ranges = std::to_array<Range>({{1, 1},
                                              {-9, 1},
                                              {-20, 1},
                                              {7, 53},
                                              {1, largeStep},
                                              {-10 * largeStep, largeStep},
                                              {-largestTrialItem, largeStep}});

/// Counts through the rows as an odometer does.
void addEveryRow(std::vector<Row>& rows, int length, Values values, bool skipPositive) {
  std::size_t count = 1;
  for (int place = 0; place < length; ++place) count *= values.size();
  for (std::size_t number = 0; number < count; ++number) {
    Row row(length);
    std::size_t digits = number;
    for (int place = length - 1; place >= 0; --place, digits /= values.size()) {
      row[place] = values[digits % values.size()];
    }
    if (!skipPositive || std::ranges::min(row) <= 0) rows.push_back(row);
  }
}

/// Long rows are costly, and show little that short ones do not.
std::size_t seededRowsOf(int length) {
  if (length <= 8) return 6 * ranges.size();
  return length <= 16 ? ranges.size() : 1;
}

}  // namespace

std::vector<Row> trialRows(int length) {
  constexpr std::array<Value, 5> tiny{1, 2, 3, 0, -1};
  std::vector<Row> rows;
  if (length <= 5) addEveryRow(rows, length, Values(tiny).first(3), false);
  if (length <= 4) addEveryRow(rows, length, tiny, true);

  const std::size_t count = seededRowsOf(length);
  for (std::size_t trial = 0; trial < count; ++trial) {
    const Range range = ranges[count == 1 ? length % ranges.size() : trial * ranges.size() / count];
    Row row = randomRow(length, 100 * length + static_cast<int>(trial));
    for (Value& item : row) item = range.lowest + (item - 1) * range.step;
    if (std::ranges::find(rows, row) == rows.end()) rows.push_back(row);
  }
  return rows;
}

}  // namespace coinline
