// The language of recurrences, and what can go wrong in it, in words.

#include "base/format.h"
#include "recurrence/expression.h"

namespace coinline {
namespace {

/// {0} is the part at fault with its place, {1} a cell, a symbol or a limit, {4} how items are
/// counted, and {5} the first index.
Phrase phraseFor(const ExpressionDiagnostic& diagnostic) {
  const bool isLine = diagnostic.table != TableShape::Interval;
  switch (diagnostic.error) {
    case ExpressionError::Empty: return tr("nothing is written. Try a[i].");
    case ExpressionError::TooLong:
      return tr("the text is longer than the limit of {1} characters.");
    case ExpressionError::TooDeep: return tr("{0} is nested deeper than the limit of {1}.");
    case ExpressionError::TooManyTerms:
      return tr("{0} passes the limit of {1} terms once its variables are written out.");
    case ExpressionError::StrayCharacter: return tr("{0} cannot be used here.");
    case ExpressionError::Division:
      return tr("{0} divides or takes a remainder, and the arithmetic here is only +, - and *.");
    case ExpressionError::UnknownName:
      return tr(
          "{0} is unknown. It is not an index, the row or the table, and no earlier line gives it "
          "a value.");
    case ExpressionError::NumberTooLarge:
      return tr("{0} is too large: numbers must stay below 2^53.");
    case ExpressionError::Infinite:
      return tr("{0} stands for infinity, which can only be the starting value of a max or min.");
    case ExpressionError::NotWhole: return tr("{0} is not a whole number.");
    case ExpressionError::NotANumber: return tr("{0} is several values, where one is needed.");
    case ExpressionError::NeedsValue:
      return diagnostic.token.empty() ? tr("a value is missing at the end.")
                                      : tr("a value is missing before {0}.");
    case ExpressionError::NeedsOperator:
      return tr("an operator such as + or * is missing before {0}.");
    case ExpressionError::NeedsSymbol: return tr("{0} needs “{1}” after it.");
    case ExpressionError::Unclosed: return tr("{0} is never closed.");
    case ExpressionError::Unopened: return tr("{0} closes nothing.");
    case ExpressionError::NeedsIndent: return tr("{0} must be indented, since it follows a colon.");
    case ExpressionError::ArgumentCount:
      return tr(
          "{0} has the wrong number of arguments: abs takes one, sum two, and max and min "
          "two or more, or a loop.");
    case ExpressionError::WrongTarget:
      return tr(
          "{0} is not the cell being filled. Assign only that cell and variables of your "
          "own, and keep the base case in its own field.");
    case ExpressionError::NoResult:
      return tr("nothing gives the cell its value. End with “return” and that value.");
    case ExpressionError::NeedsElse:
      return tr(
          "a value is given on only one side of the condition {0}. Give one on the other "
          "side too.");
    case ExpressionError::UnusedValue:
      return tr("{0} stands alone, so its value is not used. Assign it, return it or remove it.");
    case ExpressionError::NeedsLoop:
      return tr("{0} needs a loop to give it values, as in min(… for k in range(i, j)).");
    case ExpressionError::LoopRange:
      return tr(
          "{0} is not a loop that counts by ones between two bounds. Write it as in "
          "“for k in range(i, j)” or “for (k = i; k < j; k++)”.");
    case ExpressionError::LoopBody:
      return tr(
          "{0} does something other than keep the largest or smallest value of a loop. Write "
          "each round as in best = min(best, …).");
    case ExpressionError::Jump:
      return tr("{0} cannot be used here. Put what it would skip under an “if”.");
    case ExpressionError::OuterLoop:
      return tr(
          "{0} belongs to the loops that fill the table. Write only what gives one cell its "
          "value.");
    case ExpressionError::WholeProgram:
      return tr(
          "{0} belongs to a whole program, and this field takes only the recurrence. Paste just "
          "the lines that give one cell its value.");
    case ExpressionError::NotTheAnswer:
      return tr(
          "{0} gives something other than the cell of the whole row, {1}, which is always the "
          "answer here. Remove it, or return just that cell.");
    case ExpressionError::Macro:
      return tr(
          "{0} looks like a macro or a helper, whose definition cannot be read. Write out the loop "
          "or the assignment that it stands for.");
    case ExpressionError::Reference:
      return tr(
          "{0} makes a reference, which cannot be read. Remove that line, and write the cell "
          "itself wherever the reference is used.");
    case ExpressionError::DefaultArgument:
      return tr(
          "{0} cannot be used here. Give the case where the loop has no rounds its own condition, "
          "as in 0 if j - i < 2 else max(…).");
    case ExpressionError::MethodCall:
      return tr(
          "{0} calls a method, which cannot be read. Write sum(i, j) for items i to j, both "
          "included, and a for loop for a max or min.");
    case ExpressionError::NotItems:
      return tr(
          "{0} adds up something other than plain items. Only items can be summed over a range, as "
          "in sum(i, j), and cells only compared, by max or min.");
    case ExpressionError::UnclearSum:
      return tr(
          "{0} does not say for certain which items it adds. Write sum(i, j) for items i to "
          "j, both included.");
    case ExpressionError::UnclearEnds:
      return tr(
          "{0} does not show where its interval starts and ends. Write dp[i][j], with i for "
          "the first item and j for the last.");
    case ExpressionError::UnclearArray:
      return tr("{0} could read the row or the table. Call the row a and the table dp.");
    case ExpressionError::IndexedByLength:
      return tr(
          "{0} adds the two indices, as if one were a length. Write dp[i][j], with i for the "
          "first item and j for the last.");
    case ExpressionError::RollingArray:
      return tr(
          "{0} has one index, as in a rolling array, whose meaning depends on the order of "
          "the loops. Write both ends of the interval, as in dp[i][j].");
    case ExpressionError::ThirdIndex:
      return tr(
          "{0} keeps track of more than the interval, such as whose turn it is. Write one "
          "number for each dp[i][j]; in a game, count it for the player about to move.");
    case ExpressionError::TwoIndices:
      return tr("{0} has more than one index, but this table is a line. Write its cells as {1}.");
    case ExpressionError::RowIndices:
      return tr("{0} has more than one index, but the row has one.");
    case ExpressionError::PrefixSums:
      return tr(
          "{0} seems to read an array of prefix sums, which is filled elsewhere. Write "
          "sum(i, j) for items i to j or, if it is the row itself, call it a.");
    case ExpressionError::SecondRow:
      return tr(
          "{0} reads a second array, and there is only one row. Call the row a and the table "
          "dp.");
    case ExpressionError::SecondTable:
      return tr(
          "{0} uses a second table or function, and there is only one. Call the table dp, "
          "and write sum(i, j) for a sum of items.");
    case ExpressionError::EmptyRange:
      return tr("{0} has no value to choose from while filling {1}: its loop gives none. {4}");
    case ExpressionError::TooCostly:
      return tr(
          "{0} passes the limit on work while filling {1}. Use fewer items or shorter loops.");
    case ExpressionError::OutsideRow:
      return tr(
          "{0} reads outside the row while filling {1}: it asks for item {2}, and the items "
          "are {5} to {3}. {4}");
    case ExpressionError::OutsideTable:
      return tr(
          "{0} reads outside the table while filling {1}: it asks for {2}, and the items are "
          "{5} to {3}. {4}");
    case ExpressionError::NotFilledYet:
      return isLine ? tr("{0} reads {2} while filling {1}, but that cell is not filled yet.")
                    : tr("{0} reads {2} while filling {1}, but only shorter intervals are sure to "
                         "be filled by then.");
    case ExpressionError::EmptyGuard:
      return tr(
          "the case at {0} gives the empty interval {2} a value other than 0, and {1} reads it. An "
          "empty interval always reads as 0 here, so write the case where it is read, as in (1 if "
          "… else dp[…]).");
    case ExpressionError::BaseGuard:
      return tr(
          "the case at {0} gives {1} the value {2}, but the base case gives it {3}. Make the two "
          "agree.");
    case ExpressionError::Overflow: break;
  }
  return tr("{0} overflows while filling {1}: values must stay below 2^53 in size to be exact.");
}

std::string detailOf(const ExpressionDiagnostic& diagnostic) {
  switch (diagnostic.error) {
    case ExpressionError::TooLong: return std::to_string(longestExpression);
    case ExpressionError::TooDeep: return std::to_string(deepestNesting);
    case ExpressionError::TooManyTerms: return std::to_string(mostTerms);
    case ExpressionError::NeedsSymbol: return diagnostic.wanted;
    case ExpressionError::TwoIndices: return std::string(generalCellName(diagnostic.table));
    case ExpressionError::NotTheAnswer:
      return currentNotation().rewrite(
          std::array{"dp[0][n-1]", "dp[0]", "dp[n-1]"}[static_cast<std::size_t>(diagnostic.table)]);
    default: return cellNameIn(diagnostic.table, diagnostic.cell);
  }
}

int firstIndexIn(const ExpressionDiagnostic& diagnostic) {
  const int first = currentNotation().firstIndex;
  return diagnostic.error == ExpressionError::OutsideRow ? firstItemOf(diagnostic.input, first)
                                                         : first;
}

/// The indices may be too large for an Interval.
std::string readOf(const ExpressionDiagnostic& diagnostic, int count) {
  const auto [first, second] = diagnostic.read;
  if (diagnostic.error == ExpressionError::BaseGuard) return std::to_string(first);
  const auto shown = [&](Value index) { return std::to_string(index + firstIndexIn(diagnostic)); };
  if (diagnostic.error == ExpressionError::OutsideRow)
    return shown(first < 0 || first >= count ? first : second);
  return cellNameIn(currentNotation(), diagnostic.table, shown(first), shown(second));
}

std::string reasonFor(const ExpressionDiagnostic& diagnostic, int count) {
  const std::string what = format(
      diagnostic.line == 0 ? tr("“{0}” at character {1}") : tr("“{0}” at line {2}, character {1}"),
      diagnostic.token, diagnostic.column, diagnostic.line);
  // Code for open intervals, padded rows or indices from 1 is the usual cause of a bad range.
  const Phrase counting =
      diagnostic.table == TableShape::Interval
          ? tr("A cell here holds items i to j, both included, counted from {0}, "
               "and the row has no padding.")
          : tr("Items here are counted from {0}, and the row has no padding.");
  const Value last = diagnostic.error == ExpressionError::BaseGuard
                         ? diagnostic.read[1]
                         : firstIndexIn(diagnostic) + count - 1;
  return format(phraseFor(diagnostic), what, detailOf(diagnostic), readOf(diagnostic, count), last,
                format(counting, shownIndex(0)), firstIndexIn(diagnostic));
}

}  // namespace

std::string messageFor(const ExpressionDiagnostic& diagnostic, int count) {
  return format(diagnostic.clause == Clause::Base ? tr("In the base case, {0}")
                                                  : tr("In the recurrence, {0}"),
                reasonFor(diagnostic, count));
}

}  // namespace coinline
