// Finds the rows of a printed table, between brackets or on lines, without headers and labels.
#pragma once

#include "check/printed_table_tokens.h"

namespace coinline {

using PrintedRow = std::vector<TableToken>;

struct PrintedRows {
  std::vector<PrintedRow> rows{};  ///< None is empty.
  std::string refusal{};
};

/// The input tells a line that repeats it from a row of the table.
PrintedRows rowsOfTable(TableTokens tokens, Values input);

bool hasValues(TableTokens entries, Values values);

/// Every row must have an entry.
PrintedRow firstColumnOf(std::span<const PrintedRow> rows);

}  // namespace coinline
