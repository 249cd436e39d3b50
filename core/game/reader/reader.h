// Reads a row from text as people paste it, or says what stands in the way. It never guesses.
// Linear time; no memory beyond the row. docs/rows.md has the rules.
// Tested on each kind of spelling, and on seeded rows written in every kind.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "problem.h"
#include "row.h"

namespace coinline {

inline constexpr std::size_t mostTextBytes = std::size_t{128} << 20;

/// Settles whether the first number is a coin (List) or counts the rest (Judge).
enum class Input : std::uint8_t { Auto, List, Judge };

Result<Input> inputNamed(std::string_view name);

/// How the text was understood, for the page to show.
struct Reading {
  bool inBrackets = false;
  bool afterCount = false;
  std::size_t headings = 0;
};

struct ReadRow {
  Row coins;
  Reading how;
};

/// The row is not empty and satisfies staysExact.
Result<ReadRow> readRow(std::string_view text, Input input = Input::Auto);

}  // namespace coinline
