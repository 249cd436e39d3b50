// Works out one cell of a recurrence, term by term. This defines what the language means.
// Tested through `fill`, on each fault with its place and against searches that use no table.
#pragma once

#include "recurrence/recurrence.h"

namespace coinline {

inline bool isMax(const Term& term) {
  return term.operation == Operation::Max || term.operation == Operation::MaxOver;
}

inline bool isMaxOrMin(const Term& term) {
  return isLoop(term) || term.operation == Operation::Max || term.operation == Operation::Min;
}

inline bool isRead(const Term& term) {
  return term.operation == Operation::Element || term.operation == Operation::Cell ||
         term.operation == Operation::Sum;
}

/// A term as it was worked out once. In a list, each follows the visits of its operands.
struct Visit {
  int term = 0;
  int start = 0;  ///< Where those visits begin.
  Value value = 0;
  bool isArgument = false;       ///< Of a max or min.
  std::optional<Value> round{};  ///< Its k, if that argument comes from a loop.
};

class Evaluator {
 public:
  /// It reads the table as it stands at each call.
  Evaluator(const Recurrence& recurrence, Values row, const Triangle<Value>& table,
            FillOrder order = FillOrder::ByLength);

  /// Nothing after a fault. `visits` gets all that was worked out, but for the rounds that a loop's
  /// condition left out. The rounds of a loop in a like max or min are arguments of the outer one.
  std::optional<Value> run(Interval cell, std::vector<Visit>* visits = nullptr);
  /// Of the last run, which must have faulted.
  ExpressionDiagnostic diagnostic() const;

  /// The length of the shortest interval that is sure to read as 0, if it starts from 0 to n.
  Value shortestSureRead();
  /// How many terms a cell of this length may work out before it is too costly.
  Value allowanceFor(int length) const;
  /// The terms worked out by the last run.
  Value work() const { return work_; }
  /// At each place, the sum of the row before it.
  Values sumsBefore() const { return sumsBefore_; }

 private:
  /// Far past any row, and far from overflowing an int.
  static constexpr int farIndex = 1 << 28;

  struct Fault {
    ExpressionError error = ExpressionError::Overflow;
    const Expression* expression = nullptr;
    const Term* term = nullptr;
    std::array<Value, 2> read{};
  };

  Value valueOf(int position);
  Value compute(const Term& term);
  Value combine(const Term& term, Value left, Value right);
  Value readCell(const Term& term, Value i, Value j);
  Value readSum(const Term& term, Value i, Value j);
  bool isFilled(Interval read) const;

  // In guards.cpp.
  bool hasGuards() const;
  void checkGuard(const Expression& expression, Interval cell, Value wanted);
  void checkEmpty(Interval cell);
  bool isGuard(int condition);
  bool holdsAt(int condition, int length);

  Value bestOf(const Term& choice);
  Value bestArgument(const Term& choice, Value best);
  Value bestRound(const Term& loop, Value best);
  Value better(const Term& choice, Value best, int argument, std::optional<Value> round = {});

  /// Keeps only the first fault, and gives a value on which the run can safely unwind.
  Value fail(ExpressionError error, const Term& term, Value i = 0, Value j = 0);

  const Recurrence& recurrence_;
  const Triangle<Value>& table_;
  TableShape shape_;
  FillOrder order_;
  Row sumsBefore_;
  Row loopIndices_;  ///< By depth.
  bool triesEverySplit_;
  Value termsPerShare_;
  bool hasGuards_ = hasGuards();

  // Of the current run.
  Interval cell_;
  const Expression* expression_ = nullptr;
  const Term* terms_ = nullptr;
  std::vector<Visit>* visits_ = nullptr;
  Value work_ = 0;
  Value workLimit_ = 0;
  Fault fault_;
};

}  // namespace coinline
