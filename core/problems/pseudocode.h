// Pseudocode is written in the style of Introduction to Algorithms, with dp[i][j] for a cell.
// Unlike real code, it then takes on the current notation.
#pragma once

#include "problems/listing.h"

namespace coinline {

/// "maxCoins" is MAX-COINS.
std::string procedureName(std::string_view camelCase);

/// Fills in a listing's file. {0} is the first index, n{1} the last of n items, and d{2} the index
/// of the item that has d before it.
std::string withBounds(std::string_view source);

/// Renames the table and its indices. A variable that had one of the new names gets a prime.
void putInNotation(std::vector<CodeLine>& lines);

}  // namespace coinline
