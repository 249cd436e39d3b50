// The pieces of a printed table: its entries, and the words and marks around them.
#pragma once

#include <optional>

#include "base/row.h"

namespace coinline {

struct TableToken {
  enum class Kind : std::uint8_t {
    Number,
    Named,  ///< What stands for a value: "None", "inf", "True".
    Blank,  ///< What stands for none: "-", ".".
    Word,
    Open,  ///< A bracket of any kind.
    Close,
    Sign,  ///< ":", "=", "=>" or "->".
  };

  Kind kind;
  std::string_view text;
  int line;                      ///< From 1.
  std::optional<Value> value{};  ///< Of a whole number that stays exact.

  bool isEntry() const { return kind <= Kind::Blank; }
};

using TableTokens = std::span<const TableToken>;

/// With typographic forms folded to ASCII, and "\n" at the end of each line.
std::string foldedTable(std::string_view text);

/// They refer to the folded text. Spaces, commas, bars, quotes and borders only separate them.
std::vector<TableToken> tokensOfTable(std::string_view folded);

/// Removes and returns those of the first line. There must be a token.
TableTokens takeLine(TableTokens& tokens);

}  // namespace coinline
