// Reads a table that a program printed, in the usual spellings.
#pragma once

#include "check/recording.h"
#include "problems/problem.h"

namespace coinline {

/// Whether the text is numbers in rows, and no program.
bool looksLikeTable(std::string_view text);

struct PrintedTable {
  /// One write for each entry, named "dp", with its place in the print as its key and no line.
  /// A triangle's entries have the keys that they would have in the square. In reading order.
  Recording recording{};
  std::string refusal{};  ///< Why it cannot be read, in the language of the innermost ScopedLocale.
};

/// The row is the input that it was printed for.
PrintedTable readPrintedTable(std::string_view text, const Problem& problem, Values row);

}  // namespace coinline
