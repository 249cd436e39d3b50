#include "recurrence/recurrence.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "recurrence/printer.h"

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
  Evaluator(const Recurrence& recurrence, Values items, const Triangle<Value>& table)
      : recurrence_(recurrence),
        items_(items),
        table_(table),
        sumsBefore_(items.size() + 1),
        values_(std::max(recurrence.base.terms().size(), recurrence.step.terms().size())) {
    std::partial_sum(items.begin(), items.end(), sumsBefore_.begin() + 1);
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

  Value whole() const { return whole_; }
  Value operator[](std::size_t term) const { return values_[term]; }

  /// The distinct cells that the last run read, other than empty ones.
  std::vector<Read> reads(Interval cell) const {
    std::vector<Read> all;
    auto value = values_.begin();
    for (const Term& term : recurrence_.expressionFor(cell).terms()) {
      const Read read{{static_cast<int>(values_[term.left]), static_cast<int>(values_[term.right])},
                      *value++};
      if (term.operation != Operation::Cell || values_[term.left] > values_[term.right]) continue;
      if (std::ranges::count(all, read) == 0) all.push_back(read);
    }
    return all;
  }

  Event eventOf(Interval cell) const {
    if (cell.length() == 1) return {EventKind::Base, cell, whole_, 1};
    return {EventKind::Choice, cell, whole_, cell.length(), {{whole_, reads(cell)}}};
  }

  ExpressionDiagnostic diagnosticFor(const Term& term, Interval cell) const {
    const Value i = values_[term.left];
    const Value j = values_[term.right];
    ExpressionError error = isRead(term) ? ExpressionError::OutsideRow : ExpressionError::Overflow;
    if (term.operation == Operation::Cell)
      error = inside(i, j) ? ExpressionError::NotFilledYet : ExpressionError::OutsideTable;
    ExpressionDiagnostic diagnostic = recurrence_.expressionFor(cell).diagnosticFor(error, term);
    diagnostic.cell = cell;
    if (isRead(term)) diagnostic.read = {i, j};
    return diagnostic;
  }

 private:
  static constexpr Value faulty = exactLimit;

  bool inside(Value i, Value j) const { return i >= 0 && j < table_.count(); }

  Value valueOf(const Term& term, Interval cell) const {
    const Value left = values_[term.left];
    const Value right = values_[term.right];
    switch (term.operation) {
      case Operation::Number: return term.number;
      case Operation::First: return cell.i;
      case Operation::Last: return cell.j;
      case Operation::Count: return table_.count();
      case Operation::Element: return inside(left, left) ? items_[left] : faulty;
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
  Values items_;
  const Triangle<Value>& table_;
  Row sumsBefore_;
  std::vector<Value> values_;
  Value whole_ = 0;
};

}  // namespace

FilledTable fill(const Recurrence& recurrence, Values items, Recorder record) {
  assert(!items.empty() && staysExact(items));
  const int n = static_cast<int>(items.size());
  FilledTable filled{Triangle<Value>(n)};
  Evaluator evaluator(recurrence, items, filled.table);
  for (int length = 1; length <= n; ++length) {
    for (Interval cell{0, length - 1}; cell.j < n; ++cell.i, ++cell.j) {
      if (const Term* faulty = evaluator.run(cell)) {
        filled.diagnostic = evaluator.diagnosticFor(*faulty, cell);
        return filled;
      }
      filled.table[cell] = evaluator.whole();
      ++filled.cellsWritten;
      record([&] { return evaluator.eventOf(cell); });
    }
  }
  return filled;
}

Working workingOf(const Recurrence& recurrence, Values items, const Triangle<Value>& table,
                  Interval cell) {
  Evaluator values(recurrence, items, table);
  if (values.run(cell) != nullptr) return {};

  std::vector<Fragment> numbers;
  std::vector<Fragment> withIndices;
  std::vector<Fragment> withValues;
  for (const Term& term : recurrence.expressionFor(cell).terms()) {
    const Value value = values[numbers.size()];
    const Fragment number = fragmentOf(value);
    const bool isLeaf = term.operation <= Operation::Count;
    withIndices.push_back(isLeaf ? number : fragmentOf(term, isRead(term) ? numbers : withIndices));
    withValues.push_back(isLeaf || isRead(term) ? number : fragmentOf(term, withValues));
    numbers.push_back(number);
  }
  return {values.reads(cell), withIndices.back().text, withValues.back().text};
}

}  // namespace coinline
