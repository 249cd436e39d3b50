// Cuts an expression into lexemes, dropping space and comments and settling each spelling.
// Tested through parseExpression.
#pragma once

#include <optional>

#include "recurrence/expression.h"

namespace coinline {

struct Lexeme {
  enum class Kind : std::uint8_t { Symbol, Operand, Name, Len, Return, Invalid, End };

  Kind kind = Kind::End;
  char symbol = 0;
  Operation operation = Operation::Number;  ///< Of an Operand, or of a Name, which needs arguments.
  Value number = 0;
  ExpressionError error = ExpressionError::StrayCharacter;
  SourceSpan source{};
};

/// Where the character past longestExpression starts, if there is one. Reads no further.
std::optional<std::size_t> startOfExcess(std::string_view text);

/// The last is an End, just after the one before it.
std::vector<Lexeme> lexemesOf(std::string_view text);

ExpressionDiagnostic diagnosticIn(std::string_view text, SourceSpan part, ExpressionError error,
                                  Clause clause);

}  // namespace coinline
