#include "recurrence.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "spelling.h"

namespace coinline {
namespace {

bool isRead(const Term& term) {
  return term.operation == Operation::Element || term.operation == Operation::Cell ||
         term.operation == Operation::Sum;
}

/// Works out every term of an expression. A term that faults is given a value past exactLimit, so
/// that the inner loop has a single check.
class Evaluator {
 public:
  Evaluator(const Recurrence& recurrence, Coins coins, const Triangle<Coin>& table)
      : recurrence_(recurrence),
        coins_(coins),
        table_(table),
        sumsBefore_(coins.size() + 1),
        values_(std::max(recurrence.base.terms().size(), recurrence.step.terms().size())) {
    std::partial_sum(coins.begin(), coins.end(), sumsBefore_.begin() + 1);
  }

  /// Returns the term that faults, or null.
  const Term* run(Interval cell) {
    auto value = values_.begin();
    for (const Term& term : recurrence_.expressionFor(cell).terms()) {
      whole_ = *value++ = valueOf(term, cell);
      if (whole_ >= exactLimit || whole_ <= -exactLimit) return &term;
    }
    return nullptr;
  }

  Coin whole() const { return whole_; }
  Coin operator[](std::size_t term) const { return values_[term]; }

  Fault faultOf(const Term& term, Interval cell) const {
    const Coin i = values_[term.left];
    const Coin j = values_[term.right];
    Flaw flaw = isRead(term) ? Flaw::OutsideRow : Flaw::Overflow;
    if (term.operation == Operation::Cell) {
      flaw = inside(i, j) ? Flaw::NotFilledYet : Flaw::OutsideTable;
    }
    Fault fault = recurrence_.expressionFor(cell).faultAt(flaw, term);
    fault.cell = cell;
    if (isRead(term)) fault.read = {i, j};
    return fault;
  }

 private:
  static constexpr Coin faulty = exactLimit;

  bool inside(Coin i, Coin j) const { return i >= 0 && j < table_.count(); }

  Coin valueOf(const Term& term, Interval cell) const {
    const Coin left = values_[term.left];
    const Coin right = values_[term.right];
    switch (term.operation) {
      case Operation::Number: return term.number;
      case Operation::First: return cell.i;
      case Operation::Last: return cell.j;
      case Operation::Count: return table_.count();
      case Operation::Element: return inside(left, left) ? coins_[left] : faulty;
      case Operation::Cell:
        if (left > right) return 0;
        if (!inside(left, right) || right - left >= cell.j - cell.i) return faulty;
        return table_[{static_cast<int>(left), static_cast<int>(right)}];
      case Operation::Sum:
        if (left > right) return 0;
        return inside(left, right) ? sumsBefore_[right + 1] - sumsBefore_[left] : faulty;
      case Operation::Negate: return -left;
      case Operation::Add: return left + right;
      case Operation::Subtract: return left - right;
      case Operation::Multiply: {
        // A double is exact below the limit, and cannot wrap above it.
        const double product = static_cast<double>(left) * static_cast<double>(right);
        return std::abs(product) < static_cast<double>(exactLimit) ? left * right : faulty;
      }
      case Operation::Max: return std::max(left, right);
      case Operation::Min: return std::min(left, right);
    }
    return faulty;
  }

  const Recurrence& recurrence_;
  Coins coins_;
  const Triangle<Coin>& table_;
  Row sumsBefore_;
  std::vector<Coin> values_;
  Coin whole_ = 0;
};

}  // namespace

Filling fill(const Recurrence& recurrence, Coins coins) {
  const int n = static_cast<int>(coins.size());
  Filling filling{Triangle<Coin>(n)};
  Evaluator evaluator(recurrence, coins, filling.table);
  for (int length = 1; length <= n; ++length) {
    for (Interval cell{0, length - 1}; cell.j < n; ++cell.i, ++cell.j) {
      if (const Term* faulty = evaluator.run(cell)) {
        filling.fault = evaluator.faultOf(*faulty, cell);
        return filling;
      }
      filling.table[cell] = evaluator.whole();
      ++filling.filled;
    }
  }
  return filling;
}

Working workingOf(const Recurrence& recurrence, Coins coins, const Triangle<Coin>& table,
                  Interval cell) {
  Evaluator values(recurrence, coins, table);
  if (values.run(cell) != nullptr) return {};

  std::vector<Read> reads;
  std::vector<Fragment> numbers;
  std::vector<Fragment> withIndices;
  std::vector<Fragment> withValues;
  for (const Term& term : recurrence.expressionFor(cell).terms()) {
    const Coin value = values[numbers.size()];
    const Fragment number = fragmentOf(value);
    const bool isLeaf = term.operation <= Operation::Count;
    withIndices.push_back(isLeaf ? number : fragmentOf(term, isRead(term) ? numbers : withIndices));
    withValues.push_back(isLeaf || isRead(term) ? number : fragmentOf(term, withValues));
    numbers.push_back(number);

    if (term.operation != Operation::Cell || values[term.left] > values[term.right]) continue;
    const Read read{{static_cast<int>(values[term.left]), static_cast<int>(values[term.right])},
                    value};
    if (std::ranges::find(reads, read) == reads.end()) reads.push_back(read);
  }
  return {reads, withIndices.back().text, withValues.back().text};
}

}  // namespace coinline
