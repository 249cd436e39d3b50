#include "recurrence/trial_rows.h"

#include <algorithm>

namespace coinline {
namespace {

/// The items `lowest + k * step`, for k from 0 to `count - 1`.
struct Range {
  Value lowest;
  Value step;
  Value count = 20;
};

/// An odd number, so that taking the ranges in turn gives each to both parities.
constexpr std::size_t rangeCount = 7;
using Ranges = std::array<Range, rangeCount>;

constexpr Value largeStep = largestTrialItem / 20 - 1;
constexpr Ranges anyRanges{{{1, 1},
                            {-9, 1},
                            {-20, 1},
                            {7, 53},
                            {1, largeStep},
                            {-10 * largeStep, largeStep},
                            {-largestTrialItem, largeStep}}};
/// A reference may multiply several of these. The smallest suit one that multiplies them all.
constexpr Ranges smallRanges{
    {{1, 1}, {-9, 1}, {-20, 1}, {7, 53}, {1, 1, 2}, {-2, 1, 5}, {-500, 53}}};
/// Up to 100, so that even sums of products stay far below a billion, which may stand for infinity.
constexpr Ranges positiveRanges{
    {{1, 1, 5}, {1, 1, 10}, {1, 1}, {1, 1, 2}, {2, 3}, {1, 5}, {81, 1}}};

constexpr std::size_t mostTinyTexts = 256;

void addOnce(Row& items, Value item) {
  if (std::ranges::count(items, item) == 0) items.push_back(item);
}

/// Counts through the rows as an odometer does. Gives none if there are more than `most`.
std::vector<Row> everyRow(int size, Values values, std::size_t most) {
  std::size_t count = 1;
  for (int place = 0; place < size; ++place) {
    count *= values.size();
    if (count > most) return {};
  }
  std::vector<Row> rows;
  for (std::size_t number = 0; number < count; ++number) {
    Row& row = rows.emplace_back(size);
    std::size_t digits = number;
    for (int place = size - 1; place >= 0; --place, digits /= values.size())
      row[place] = values[digits % values.size()];
  }
  return rows;
}

/// Long rows are costly, and show little that short ones do not.
std::size_t seededCountFor(int size) {
  if (size <= 8) return 6 * rangeCount;
  return size <= 16 ? rangeCount : 1;
}

}  // namespace

TrialItems::TrialItems(const Reference& reference, const Recurrence& attempt) {
  const InputKind input = reference.recurrence.signature().input;
  if (input != InputKind::Text) {
    const bool isPositive = reference.expectsPositive || input == InputKind::Dimensions;
    kind_ = isPositive ? Kind::Positive : Kind::Small;
    return;
  }
  kind_ = Kind::Letters;
  for (const Expression* expression :
       {&reference.recurrence.step, &reference.recurrence.base, &attempt.step, &attempt.base}) {
    for (const Term& term : expression->terms()) {
      if (term.operation == Operation::Character) addOnce(letters_, term.number);
    }
  }
  // At least one letter is named by neither.
  const std::size_t wanted = std::max<std::size_t>(letters_.size() + 1, 3);
  for (Value letter = 'a'; letters_.size() < wanted; ++letter) addOnce(letters_, letter);
}

std::vector<Row> TrialItems::tinyRowsOf(int size) const {
  if (kind_ == Kind::Letters) {
    const std::vector<Row> rows = everyRow(size, letters_, mostTinyTexts);
    return rows.empty() ? everyRow(size, Values(letters_).first(2), mostTinyTexts) : rows;
  }
  constexpr std::array<Value, 5> tiny{1, 2, 3, 0, -1};
  std::vector<Row> rows = everyRow(size, Values(tiny).first(3), 243);
  if (kind_ == Kind::Positive) return rows;
  for (const Row& row : everyRow(size, tiny, 625)) {
    if (std::ranges::min(row) <= 0) rows.push_back(row);
  }
  return rows;
}

/// `draw` is from 0 to 19.
Value TrialItems::itemFrom(Value draw, std::size_t range) const {
  if (kind_ == Kind::Letters) return letters_[draw % (range == 0 ? 2 : std::ssize(letters_))];
  const Ranges& bounded = kind_ == Kind::Positive ? positiveRanges : smallRanges;
  const auto [lowest, step, count] = (kind_ == Kind::Any ? anyRanges : bounded)[range];
  return lowest + draw % count * step;
}

void TrialItems::addSeededRows(std::vector<Row>& rows, int size, std::size_t count) const {
  for (std::size_t trial = 0; trial < count; ++trial) {
    const std::size_t range = count == 1 ? size % rangeCount : trial * rangeCount / count;
    Row row = randomRow(size, 100 * size + static_cast<int>(trial));
    for (Value& item : row) item = itemFrom(item - 1, range);
    if (std::ranges::find(rows, row) == rows.end()) rows.push_back(row);
  }
}

std::vector<Row> TrialItems::rowsOf(int size) const {
  std::vector<Row> rows = tinyRowsOf(size);
  addSeededRows(rows, size, seededCountFor(size));
  return rows;
}

std::vector<Row> TrialItems::seededRowsOf(int size, std::size_t count) const {
  std::vector<Row> rows = tinyRowsOf(size);
  const auto tinyCount = std::ssize(rows);
  addSeededRows(rows, size, count);
  rows.erase(rows.begin(), rows.begin() + tinyCount);
  return rows;
}

/// Of numbers: 1 to 9, 0, -1 to -9, then round ones.
Row TrialItems::friendly() const {
  if (kind_ == Kind::Letters) return letters_;
  Row items;
  for (Value item = 1; item <= 9; ++item) items.push_back(item);
  for (Value item = 0; item >= -9; --item) items.push_back(item);
  for (Value scale = 10; scale <= (kind_ == Kind::Any ? largestTrialItem : 100); scale *= 10) {
    for (const Value digit : {1, 2, 5, -1, -2, -5}) items.push_back(digit * scale);
  }
  if (kind_ == Kind::Positive)
    std::erase_if(items, [](Value item) { return item < 1 || item > 100; });
  return items;
}

}  // namespace coinline
