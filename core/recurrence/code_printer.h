// Writes an expression out as statements in a programming language.
// Tested by compiling and running them in all five.
#pragma once

#include "recurrence/printer.h"

namespace coinline {

struct CodeStyle {
  Language language = Language::Python;
  bool recurses = false;      ///< It calls best(i, j) where it would read dp[i][j].
  bool stores = true;         ///< It writes its cell of dp, rather than returning the value.
  bool hasLongItems = false;  ///< Otherwise the row holds 32-bit ints.
  int columns = 60;
  int firstIndex = 0;  ///< Only pseudocode may count from 1.
};

/// What printed code needs from the listing around it.
struct CodeNeeds {
  bool guard = false;     ///< cell(dp, i, j) or, if it recurses, that best take an empty interval.
  bool prefix = false;    ///< The array of prefix sums.
  bool rangeSum = false;  ///< rangeSum(prefix, i, j), which takes an empty interval.
  bool limits = false;    ///< The lowest and highest 64-bit values.
  bool abs = false;
};

/// The statements that work out one cell. They expect a, n, the cell's own indices and dp, which
/// holds 0 for empty intervals. A suffix's dp has n + 1 cells. It adds to `needs`.
std::vector<std::string> printCode(const Expression& expression, Clause clause, CodeStyle style,
                                   CodeNeeds& needs);

}  // namespace coinline
