#include "recurrence/evaluator.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>

namespace coinline {
namespace {

/// The best of no arguments.
constexpr Value nothing = std::numeric_limits<Value>::min();

// Work is counted in terms, not timed, so that a refusal is the same everywhere. It is shared out
// among the cells, so that a costly table is refused at its first costly cell, and not at its last.
// A cell has one share or, where the step has a loop, one for each of its items.

/// A fraction of a second, which any table may take.
constexpr Value freeWork = 40'000'000;
/// A large table may take longer, if its recurrence is of an ordinary size.
constexpr Value ordinaryTerms = 100;
/// Enough for such a recurrence with a loop on 500 items.
constexpr Value mostWork = 2'200'000'000;

Value termsPerShare(TableShape shape, bool triesEverySplit, Value n) {
  // By how many indices run over the row.
  const std::array<Value, 3> counts{n, n * (n + 1) / 2, n * (n + 1) * (n + 2) / 6};
  const Value shares = counts[(shape == TableShape::Interval ? 1 : 0) + (triesEverySplit ? 1 : 0)];
  return std::min(ordinaryTerms + freeWork / shares, mostWork / shares);
}

Value loopDepthOf(const Expression& expression) {
  Value depth = 0;
  for (const Term& term : expression.terms()) {
    if (isLoop(term)) depth = std::max(depth, term.number + 1);
  }
  return depth;
}

Value numberOf(bool truth) { return truth ? 1 : 0; }

}  // namespace

Evaluator::Evaluator(const Recurrence& recurrence, Values row, const Triangle<Value>& table,
                     FillOrder order)
    : recurrence_(recurrence),
      table_(table),
      shape_(recurrence.signature().table),
      order_(order),
      sumsBefore_(row.size() + 1),
      loopIndices_(std::max(loopDepthOf(recurrence.base), loopDepthOf(recurrence.step))),
      triesEverySplit_(recurrence.triesEverySplit()),
      termsPerShare_(termsPerShare(shape_, triesEverySplit_, table.count())) {
  std::partial_sum(row.begin(), row.end(), sumsBefore_.begin() + 1);
}

Value Evaluator::allowanceFor(int length) const {
  // Without this, the few cells of the judge's short rows could each take very long.
  const Value mostForOneCell = 10'000 + Value{1'000} * table_.count();
  return std::min(termsPerShare_ * (triesEverySplit_ ? length : 1), mostForOneCell);
}

std::optional<Value> Evaluator::run(Interval cell, std::vector<Visit>* visits) {
  expression_ = &recurrence_.expressionFor(cell);
  const std::vector<Term>& terms = expression_->terms();
  cell_ = cell;
  terms_ = terms.data();
  visits_ = visits;
  work_ = 0;
  workLimit_ = allowanceFor(cell.length());
  fault_ = {};
  if (visits != nullptr) visits->clear();

  const Value value = valueOf(static_cast<int>(terms.size()) - 1);
  if (hasGuards_ && cell.length() == 1) checkGuard(recurrence_.step, cell, value);
  if (work_ > workLimit_) fail(ExpressionError::TooCostly, terms.back());
  if (fault_.term != nullptr) return std::nullopt;
  return value;
}

ExpressionDiagnostic Evaluator::diagnostic() const {
  ExpressionDiagnostic diagnostic = fault_.expression->diagnosticFor(fault_.error, *fault_.term);
  diagnostic.cell = cell_;
  diagnostic.read = fault_.read;
  diagnostic.table = shape_;
  return diagnostic;
}

Value Evaluator::fail(ExpressionError error, const Term& term, Value i, Value j) {
  if (fault_.term == nullptr) fault_ = {error, expression_, &term, {i, j}};
  return 0;
}

// A chain of terms recurses through here to its full length, so these frames must stay small.
Value Evaluator::valueOf(int position) {
  ++work_;
  const int start = visits_ != nullptr ? static_cast<int>(visits_->size()) : 0;
  const Value value = compute(terms_[position]);
  if (visits_ != nullptr) {
    Visit& visit = visits_->emplace_back();
    visit.term = position;
    visit.start = start;
    visit.value = value;
  }
  return value;
}

Value Evaluator::compute(const Term& term) {
  switch (term.operation) {
    case Operation::Number:
    case Operation::Character: return term.number;
    case Operation::First: return cell_.i + expression_->firstIndex();
    case Operation::Last: return cell_.j + expression_->firstIndex();
    case Operation::Count: return table_.count();
    case Operation::LoopIndex: return loopIndices_[term.number];
    case Operation::Element: {
      const Value index = valueOf(term.left);
      return readSum(term, index, index);
    }
    case Operation::Negate: return -valueOf(term.left);
    case Operation::Abs: return std::abs(valueOf(term.left));
    case Operation::Not: return numberOf(valueOf(term.left) == 0);
    case Operation::And: return numberOf(valueOf(term.left) != 0 && valueOf(term.right) != 0);
    case Operation::Or: return numberOf(valueOf(term.left) != 0 || valueOf(term.right) != 0);
    case Operation::Conditional:
      return valueOf(valueOf(term.condition) != 0 ? term.left : term.right);
    case Operation::Max:
    case Operation::Min:
    case Operation::MaxOver:
    case Operation::MinOver: return bestOf(term);
    default: {
      const Value left = valueOf(term.left);
      const Value value = combine(term, left, valueOf(term.right));
      return std::abs(value) < exactLimit ? value : fail(ExpressionError::Overflow, term);
    }
  }
}

Value Evaluator::combine(const Term& term, Value left, Value right) {
  switch (term.operation) {
    case Operation::Cell: return readCell(term, left, right);
    case Operation::Sum: return readSum(term, left, right);
    case Operation::Add: return left + right;
    case Operation::Subtract: return left - right;
    case Operation::Multiply: {
      // A double is exact below the limit, and cannot wrap above it.
      const double product = static_cast<double>(left) * static_cast<double>(right);
      return std::abs(product) < static_cast<double>(exactLimit) ? left * right : exactLimit;
    }
    case Operation::Equal: return numberOf(left == right);
    case Operation::NotEqual: return numberOf(left != right);
    case Operation::Less: return numberOf(left < right);
    case Operation::LessOrEqual: return numberOf(left <= right);
    case Operation::Greater: return numberOf(left > right);
    case Operation::GreaterOrEqual: return numberOf(left >= right);
    default: return 0;
  }
}

Value Evaluator::readCell(const Term& term, Value i, Value j) {
  i -= expression_->firstIndex();
  j -= expression_->firstIndex();
  const Interval read{static_cast<int>(i), static_cast<int>(j)};
  if (i > j) {
    if (hasGuards_ && std::max(std::abs(i), std::abs(j)) < farIndex) checkEmpty(read);
    return 0;
  }
  if (i < 0 || j >= table_.count() || !hasCell(shape_, read, table_.count()))
    return fail(ExpressionError::OutsideTable, term, i, j);
  if (read.length() >= cell_.length()) return fail(ExpressionError::NotFilledYet, term, i, j);
  return isFilled(read) ? table_[read] : 0;
}

/// Of a shorter cell. The order tells, since the table may have been filled further since.
bool Evaluator::isFilled(Interval read) const {
  return order_ == FillOrder::ByLength || (shape_ == TableShape::Interval && read.i <= cell_.i);
}

Value Evaluator::readSum(const Term& term, Value i, Value j) {
  if (i > j) return 0;
  const int firstItem = firstItemOf(expression_->signature().input, expression_->firstIndex());
  i -= firstItem;
  j -= firstItem;
  if (i < 0 || j + 1 >= std::ssize(sumsBefore_))
    return fail(ExpressionError::OutsideRow, term, i, j);
  return sumsBefore_[j + 1] - sumsBefore_[i];
}

Value Evaluator::bestOf(const Term& choice) {
  const Value best = bestArgument(choice, nothing);
  return best != nothing ? best : fail(ExpressionError::EmptyRange, choice);
}

Value Evaluator::bestArgument(const Term& choice, Value best) {
  if (isLoop(choice)) return bestRound(choice, best);
  for (const int position : {choice.left, choice.right}) {
    const Term& argument = terms_[position];
    const bool holdsSeveral = (choice.extendsCall && position == choice.left) ||
                              (isLoop(argument) && isMax(argument) == isMax(choice));
    best = holdsSeveral ? bestArgument(argument, best) : better(choice, best, position);
  }
  return best;
}

Value Evaluator::bestRound(const Term& loop, Value best) {
  const Term& range = terms_[loop.left];
  const Value first = valueOf(range.left);
  const Value past = valueOf(range.right);
  for (Value k = first; k < past && fault_.term == nullptr; ++k) {
    // Each round that remains takes a term at least.
    if (work_ + (past - k) > workLimit_) return fail(ExpressionError::TooCostly, loop);
    loopIndices_[loop.number] = k;
    const std::size_t start = visits_ != nullptr ? visits_->size() : 0;
    if (loop.condition < 0 || valueOf(loop.condition) != 0) {
      best = better(loop, best, loop.right, k);
    } else if (visits_ != nullptr) {
      visits_->resize(start);
    }
  }
  return best;
}

Value Evaluator::better(const Term& choice, Value best, int argument, std::optional<Value> round) {
  const Value value = valueOf(argument);
  if (visits_ != nullptr) {
    visits_->back().isArgument = true;
    visits_->back().round = round;
  }
  if (best == nothing) return value;
  return isMax(choice) ? std::max(best, value) : std::min(best, value);
}

}  // namespace coinline
