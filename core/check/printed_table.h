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
  /// A mark such as "-" makes no write, and a word such as "inf" makes one without a value.
  Recording recording{};
  std::string refusal{};  ///< Why it cannot be read, in the language of the innermost ScopedLocale.
  /// The coins on the diagonal of a coin game's table, if they are not the row. It may come with a
  /// refusal, or without: a wrong base case looks the same.
  std::optional<Row> rowOnDiagonal{};
};

/// The row is the input that it was printed for.
PrintedTable readPrintedTable(std::string_view text, const Problem& problem, Values row);

}  // namespace coinline
