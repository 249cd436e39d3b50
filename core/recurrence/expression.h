// The language of a student's base case and recurrence: whole numbers, i, j, n, a[…], dp[…][…],
// sum, max, min, +, - and *. Other spellings are taken only where their meaning is certain.
// Tested on each spelling, on each error with its place, at the limits, and by a fuzzer.
#pragma once

#include <variant>

#include "recurrence/expression_diagnostic.h"

namespace coinline {

inline constexpr std::size_t longestExpression = 500;  ///< In characters.
inline constexpr int deepestNesting = 32;

enum class Operation : std::uint8_t {
  Number,
  First,    ///< i
  Last,     ///< j
  Count,    ///< n
  Element,  ///< a[left]
  Cell,     ///< dp[left][right]
  Sum,
  Negate,
  Add,
  Subtract,
  Multiply,
  Max,
  Min,
};

/// A part of a text, in bytes.
struct SourceSpan {
  std::size_t start = 0;
  std::size_t end = 0;

  bool operator==(const SourceSpan&) const = default;
};

struct Term {
  Operation operation = Operation::Number;
  /// The operands, as positions of earlier terms. A lone operand stands in both.
  int left = 0;
  int right = 0;
  Value number = 0;
  /// `right` is a third or later argument of the max or min in `left`.
  bool extendsCall = false;
  SourceSpan source{};

  bool operator==(const Term&) const = default;
};

class Expression;
std::variant<Expression, ExpressionDiagnostic> parseExpression(std::string_view text,
                                                               Clause clause);

/// By default, the number 0.
class Expression {
 public:
  /// Each follows its operands and the last is the whole, so that no walk needs recursion.
  const std::vector<Term>& terms() const { return terms_; }
  ExpressionDiagnostic diagnosticFor(ExpressionError error, const Term& term) const;

  bool operator==(const Expression&) const = default;

 private:
  friend std::variant<Expression, ExpressionDiagnostic> parseExpression(std::string_view text,
                                                                        Clause clause);

  std::string text_ = "0";
  Clause clause_ = Clause::Base;
  std::vector<Term> terms_{Term{}};
};

}  // namespace coinline
