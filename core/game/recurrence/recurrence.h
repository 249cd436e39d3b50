// Fills a table from a student's base case and recurrence, in time n² × terms, and shows the
// working of a cell. Tested against the built-in methods, and on each fault with its place.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "event.h"
#include "expression.h"
#include "triangle.h"

namespace coinline {

/// `base` fills length 1, where j equals i. An empty interval reads as 0 wherever it lies.
struct Recurrence {
  Expression base;
  Expression step;

  const Expression& expressionFor(Interval cell) const { return cell.i == cell.j ? base : step; }
  bool operator==(const Recurrence&) const = default;
};

struct Filling {
  Triangle<Coin> table;
  int filled = 0;  ///< How many cells were written before any fault.
  std::optional<Fault> fault{};
};

/// By length, left to right. Precondition: 1 to 200 coins that stay exact.
Filling fill(const Recurrence& recurrence, Coins coins);

struct Working {
  std::vector<Read> reads;  ///< The distinct cells read that are not empty, in order.
  std::string withIndices;  ///< As "max(a[0] - dp[1][2], a[2] - dp[0][1])".
  std::string withValues;   ///< As "max(1 - 3, 2 - 4)".
};

/// Empty for a cell that faults. Precondition: the cells before it are filled.
Working workingOf(const Recurrence& recurrence, Coins coins, const Triangle<Coin>& table,
                  Interval cell);

}  // namespace coinline
