// Why an expression was refused, or could not fill a cell.
#pragma once

#include <array>

#include "base/input_kind.h"
#include "base/interval.h"
#include "base/phrase.h"
#include "base/row.h"
#include "base/table_shape.h"

namespace coinline {

enum class ExpressionError : std::uint8_t {
  Empty,
  TooLong,
  TooDeep,
  TooManyTerms,    ///< Once its temporaries are written out.
  StrayCharacter,  ///< The token cannot appear at all, or not there.
  Division,        ///< Or a remainder.
  UnknownName,
  NumberTooLarge,
  Infinite,  ///< An infinity that is more than the start of a max or min.
  NotWhole,
  NotANumber,     ///< A list, a slice or a generator stands where one number should.
  NeedsValue,     ///< A value is missing before the token or, if that is empty, at the end.
  NeedsOperator,  ///< The token follows a complete value.
  NeedsSymbol,    ///< `wanted` must follow the token.
  Unclosed,       ///< The bracket in the token is never closed, or is closed by the wrong kind.
  Unopened,
  NeedsIndent,    ///< The token should begin a Python block.
  ArgumentCount,  ///< The token is the function.
  WrongTarget,    ///< What stands before "=" is not the cell being filled.
  NoResult,       ///< Nothing gives the cell a value.
  NeedsElse,      ///< The token is a condition, on only one side of which a value is given.
  UnusedValue,    ///< The token is a value or a call that stands alone before more lines.
  NeedsLoop,      ///< The token is a split point that no loop gives.
  LoopRange,      ///< A loop does not count by ones between two bounds.
  LoopBody,       ///< A loop does more than keep a max, a min or a sum of items.
  Jump,           ///< A break or a continue.
  OuterLoop,      ///< The token depends on the loops that fill the table.
  WholeProgram,   ///< The token is a class, an import, the making of an array or the like.
  NotTheAnswer,   ///< What follows the recurrence does more than give the answer's cell.
  Macro,
  Reference,
  DefaultArgument,  ///< Of Python's max or min.
  MethodCall,
  NotItems,      ///< A sum over a loop adds something else.
  UnclearSum,    ///< Not certain to be that of neighbouring items.
  UnclearEnds,   ///< Nothing tells which names are the ends of the interval.
  UnclearArray,  ///< In a line, it could be the row or the table.
  IndexedByLength,
  RollingArray,
  ThirdIndex,  ///< Or a third changing argument, or a member of a cell.
  TwoIndices,  ///< In a table that is a line.
  RowIndices,  ///< The row is given more than one.
  PrefixSums,
  SecondRow,
  SecondTable,

  // The rest arise while filling. The token is the read or the operation.
  EmptyRange,    ///< A max or min over a loop has no value to choose from.
  TooCostly,     ///< The table would take more work than the cap allows.
  OutsideRow,    ///< a[read[0]], or sum(read[0], read[1]), reads outside the row.
  OutsideTable,  ///< dp[read[0]][read[1]] is not empty and lies outside.
  NotFilledYet,  ///< dp[read[0]][read[1]] is not shorter than the cell being filled.
  EmptyGuard,  ///< A guard gives other than 0 to dp[read[0]][read[1]], which is empty and is read.
  BaseGuard,   ///< A guard gives a cell of one item read[0], and the base case gives it read[1].
  Overflow,    ///< A value reaches 2^53 in size, past which JavaScript is not exact.
};

enum class Clause : std::uint8_t { Base, Recurrence };

struct ExpressionDiagnostic {
  ExpressionError error;
  Clause clause = Clause::Base;
  /// The part of the text as typed that is at fault, in bytes, on character boundaries.
  std::size_t start = 0;
  std::size_t length = 0;
  std::size_t column = 0;  ///< The same place in characters, from 1.
  std::string token{};     ///< That part, cut to a length that suits a message. Valid UTF-8.
  std::string wanted{};
  Interval cell{};              ///< The cell being filled.
  std::array<Value, 2> read{};  ///< The indices, as evaluated. An item's stands in both.
  TableShape table = TableShape::Interval;  ///< For the names of those cells.
  /// In a text of several lines, the line from 1, in which `column` then counts. Otherwise 0.
  std::size_t line = 0;
  InputKind input = InputKind::Numbers;  ///< For the places of items.

  bool operator==(const ExpressionDiagnostic&) const = default;
};

inline constexpr Phrase recurrenceVocabulary =
    tr("You can use whole numbers, n, a[…], dp, sum(i, j), +, -, *, max, min, abs, if and else, "
       "for loops and names of your own, written as in Python, C++ or Java.");

/// `count` is that of the row which was being filled.
std::string messageFor(const ExpressionDiagnostic& diagnostic, int count);

}  // namespace coinline
