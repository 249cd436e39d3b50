// The language of a base case and a recurrence: the lines of Python, C++, Java or the like that
// give one cell its value, read into a tree of terms. A spelling is taken only where its meaning is
// certain. Tested on each spelling, on each error with its place, at the limits, and by a fuzzer.
#pragma once

#include <variant>

#include "base/input_kind.h"
#include "base/table_shape.h"
#include "recurrence/expression_diagnostic.h"

namespace coinline {

inline constexpr std::size_t longestExpression = 2000;  ///< In characters.
inline constexpr int deepestNesting = 32;
/// Once each temporary is written out wherever it is used.
inline constexpr std::size_t mostTerms = 2000;

/// A truth value is 1 or 0, and any number but 0 counts as true.
enum class Operation : std::uint8_t {
  Number,
  Character,  ///< As 'a'. Its number is the code point.
  First,      ///< i
  Last,       ///< j
  Count,      ///< n, the count of items.
  LoopIndex,  ///< k. Its number is the depth of its loop, from 0 for the outermost.
  Element,    ///< a[left]
  Cell,       ///< dp[left][right]. A suffix's dp[x] is dp[x][j], and a prefix's is dp[i][x].
  Sum,
  Negate,
  Abs,
  Not,
  Add,
  Subtract,
  Multiply,
  Max,
  Min,
  Equal,
  NotEqual,
  Less,
  LessOrEqual,
  Greater,
  GreaterOrEqual,
  And,          ///< `right` is worked out only if `left` is true.
  Or,           ///< And only if it is false.
  Conditional,  ///< left if condition else right. Only one of the two is worked out.
  Range,        ///< range(left, right), half-open. It is only ever the `left` of a loop.
  /// max(right for k in left if condition). Its number is its depth. It may run over nothing only
  /// as an argument of a Max, which then does without it.
  MaxOver,
  MinOver,
};

/// What a recurrence is written for.
struct Signature {
  TableShape table = TableShape::Interval;
  InputKind input = InputKind::Numbers;

  bool operator==(const Signature&) const = default;
};

/// The index of the first number in the array a. Dimensions always start at 0: where cells count
/// from 1, matrix i is a[i - 1] × a[i], as in the textbooks.
inline int firstItemOf(InputKind input, int firstIndex) {
  return input == InputKind::Dimensions ? 0 : firstIndex;
}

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
  int condition = -1;            ///< Of a Conditional, or of a loop that has one.
  int temporary = -1;            ///< Its place in `temporaries()`, if it was written as one.
  std::uint32_t operations = 0;  ///< A bit for its own, and for each that it is made of.

  bool holds(Operation wanted) const { return (operations >> static_cast<int>(wanted)) % 2 != 0; }
  bool operator==(const Term&) const = default;
};

inline bool isLoop(const Term& term) {
  return term.operation == Operation::MaxOver || term.operation == Operation::MinOver;
}

class Expression;

/// The text may use the notation's names, and counts as that does. The terms count from 0.
std::variant<Expression, ExpressionDiagnostic> parseExpression(
    std::string_view text, Clause clause, Signature signature = {},
    const Notation& notation = usualNotation());

/// By default, the number 0.
class Expression {
 public:
  /// A tree: each follows its operands, is the operand of one other, and the last is the whole.
  const std::vector<Term>& terms() const { return terms_; }
  /// Their names as typed, which printed code may keep.
  const std::vector<std::string>& temporaries() const { return temporaries_; }
  Signature signature() const { return signature_; }
  /// Whether its cells are written as calls of a function.
  bool isRecursive() const { return isRecursive_; }
  ExpressionDiagnostic diagnosticFor(ExpressionError error, const Term& term) const;

  /// For printing, and for showing a cell's working: the same formula, counted from that index.
  /// From 1, i > 0 becomes i > 1, and the dimensions a[i] * a[j + 1] become a[i - 1] * a[j].
  Expression recounted(int firstIndex) const;
  /// 0 unless it was recounted.
  int firstIndex() const { return firstIndex_; }

  bool operator==(const Expression&) const = default;

 private:
  friend std::variant<Expression, ExpressionDiagnostic> parseExpression(std::string_view text,
                                                                        Clause clause,
                                                                        Signature signature,
                                                                        const Notation& notation);

  std::string text_ = "0";
  Clause clause_ = Clause::Base;
  Signature signature_{};
  std::vector<Term> terms_{Term{}};
  std::vector<std::string> temporaries_{};
  bool isRecursive_ = false;
  int firstIndex_ = 0;
};

}  // namespace coinline
