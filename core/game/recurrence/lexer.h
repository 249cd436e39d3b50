// Cuts an expression into lexemes, dropping space and comments and settling each spelling.
// Tested through parseExpression.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "expression.h"

namespace coinline {

struct Lexeme {
  enum class Kind : std::uint8_t { Symbol, Value, Name, Len, Return, Flawed, End };

  Kind kind = Kind::End;
  char symbol = 0;
  Operation operation = Operation::Number;  ///< Of a Value, or of a Name, which needs arguments.
  Coin number = 0;
  Flaw flaw = Flaw::StrayCharacter;
  Stretch typed{};
};

/// Where the character past longestExpression starts, if there is one. Reads no further.
std::optional<std::size_t> startOfExcess(std::string_view text);

/// The last is an End, just after the one before it. Precondition: the text has no excess.
std::vector<Lexeme> lexemesOf(std::string_view text);

Fault faultIn(std::string_view text, Stretch part, Flaw flaw, Clause clause);

}  // namespace coinline
