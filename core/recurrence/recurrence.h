// Fills a table from a student's base case and recurrence, in time n² × terms, and shows the
// working of a cell. Tested against the built-in methods, and on each error with its place.
#pragma once

#include <optional>

#include "base/triangle.h"
#include "recurrence/expression.h"
#include "trace/event.h"

namespace coinline {

/// `base` fills length 1, where j equals i. An empty interval reads as 0 wherever it lies.
struct Recurrence {
  Expression base;
  Expression step;

  const Expression& expressionFor(Interval cell) const { return cell.i == cell.j ? base : step; }
  bool operator==(const Recurrence&) const = default;
};

struct FilledTable {
  Triangle<Value> table;
  int cellsWritten = 0;
  std::optional<ExpressionDiagnostic> diagnostic{};
};

/// By length, left to right, until a cell cannot be worked out.
FilledTable fill(const Recurrence& recurrence, Values items, Recorder record = {});

struct Working {
  std::vector<Read> reads;  ///< The distinct cells read that are not empty, in order.
  std::string withIndices;  ///< As "max(a[0] - dp[1][2], a[2] - dp[0][1])".
  std::string withValues;   ///< As "max(1 - 3, 2 - 4)".
};

/// From the shorter cells of the table. Empty for a cell that cannot be worked out.
Working workingOf(const Recurrence& recurrence, Values items, const Triangle<Value>& table,
                  Interval cell);

}  // namespace coinline
