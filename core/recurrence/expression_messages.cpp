// The language of recurrences, and what can go wrong in it, in words.

#include "base/format.h"
#include "recurrence/expression.h"

namespace coinline {
namespace {

std::string reasonFor(const ExpressionDiagnostic& diagnostic, int count) {
  const std::string what =
      format(tr("“{0}” at character {1}"), diagnostic.token, diagnostic.column);
  const auto [first, second] = diagnostic.read;
  const std::string written = cellName(diagnostic.cell);
  const std::string read = format("dp[{0}][{1}]", first, second);
  switch (diagnostic.error) {
    case ExpressionError::Empty: return format(tr("nothing is written. Try a[i]."));
    case ExpressionError::TooLong:
      return format(tr("the text is longer than the limit of {0} characters."), longestExpression);
    case ExpressionError::TooDeep:
      return format(tr("{0} is nested deeper than the limit of {1}."), what, deepestNesting);
    case ExpressionError::StrayCharacter:
      return format(tr("{0} cannot be used here. There are only +, - and *."), what);
    case ExpressionError::UnknownName:
      return format(tr("{0} is unknown. The names are i, j, n, a, dp, sum, max and min."), what);
    case ExpressionError::NumberTooLarge:
      return format(tr("{0} is too large: numbers must stay below 2^53."), what);
    case ExpressionError::NotWhole: return format(tr("{0} is not a whole number."), what);
    case ExpressionError::NeedsValue:
      return format(diagnostic.token.empty() ? tr("a value is missing at the end.")
                                             : tr("a value is missing before {0}."),
                    what);
    case ExpressionError::NeedsOperator:
      return format(tr("an operator such as + or * is missing before {0}."), what);
    case ExpressionError::NeedsSymbol:
      return format(diagnostic.token.ends_with(']')
                        ? tr("{0} needs a second index, since an interval has two ends.")
                        : tr("{0} needs “{1}” after it."),
                    what, diagnostic.wanted);
    case ExpressionError::Unclosed: return format(tr("{0} is never closed."), what);
    case ExpressionError::Unopened: return format(tr("{0} closes nothing."), what);
    case ExpressionError::ArgumentCount:
      return format(
          tr("{0} has the wrong number of arguments: sum takes two, and max and min two or more."),
          what);
    case ExpressionError::WrongTarget:
      return format(tr("{0} is not the cell being filled. Write one expression for it, with no "
                       "variables of your own."),
                    what);
    case ExpressionError::OutsideRow:
      return format(tr("{0} reads outside the row while filling {1}: it asks for coin {2}, and the "
                       "coins are 0 to {3}."),
                    what, written, first < 0 || first >= count ? first : second, count - 1);
    case ExpressionError::OutsideTable:
      return format(tr("{0} reads outside the table while filling {1}: it asks for {2}, and the "
                       "coins are 0 to {3}."),
                    what, written, read, count - 1);
    case ExpressionError::NotFilledYet:
      return format(tr("{0} reads {2} while filling {1}, but only shorter intervals are sure to be "
                       "filled by then."),
                    what, written, read);
    case ExpressionError::Overflow:
      return format(
          tr("{0} overflows while filling {1}: values must stay below 2^53 in size to be exact."),
          what, written);
  }
  return {};
}

}  // namespace

std::string messageFor(const ExpressionDiagnostic& diagnostic, int count) {
  return format(diagnostic.clause == Clause::Base ? tr("In the base case, {0}")
                                                  : tr("In the recurrence, {0}"),
                reasonFor(diagnostic, count));
}

}  // namespace coinline
