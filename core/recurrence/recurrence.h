// Fills a table from a base case and a recurrence, and shows how a cell came about.
// Tested against searches that use no table, and on each error with its place.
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

  Signature signature() const { return base.signature(); }
  const Expression& expressionFor(Interval cell) const { return cell.i == cell.j ? base : step; }
  /// Whether the step has a loop.
  bool triesEverySplit() const;
  bool operator==(const Recurrence&) const = default;
};

enum class FillOrder : std::uint8_t {
  ByLength,  ///< And from left to right. An event's pass is its length.
  /// The classic mistake: the longest intervals' row first (i rising, then j rising), or a line
  /// from its answer on. A shorter cell that is not filled yet reads as 0. An event's pass is its i
  /// or, in a line, its length.
  FromTheTop,
};

struct FilledTable {
  Triangle<Value> table;
  int cellsWritten = 0;
  std::optional<ExpressionDiagnostic> diagnostic{};
  Value work = 0;  ///< About how many terms were worked out.
};

/// In a recorded event. With more, its cell is too costly.
inline constexpr std::size_t mostCandidates = 1000;

/// Fills the cells of the signature's shape, until one cannot be worked out. Each cell has a share
/// of the work that a table may take, and is too costly past that, or once the events grow too
/// large.
FilledTable fill(const Recurrence& recurrence, Values row, Recorder record = {},
                 FillOrder order = FillOrder::ByLength);

/// The event that `fill` records for a cell, given the cells before it.
///
/// The candidates are the arguments of the outermost max or min on the branch taken, where a loop
/// gives one for each round. If arithmetic stands around that max or min, what the arithmetic reads
/// counts as read by every candidate. With no such max or min, or several side by side, the whole
/// value is the one candidate, and a base case has none. Reads are distinct, in the order of the
/// text, and never empty intervals. The first of the best is chosen.
Event eventOf(const Recurrence& recurrence, Values row, const Triangle<Value>& table,
              Interval cell);

/// The events of the cells that the chosen candidates read, followed from the answer's cell, depth
/// first and each once. The table must be whole. It stops where a recording would grow too large,
/// which takes some hundred thousand cells or candidates.
std::vector<Event> solutionOf(const Recurrence& recurrence, Values row,
                              const Triangle<Value>& table);

/// A formula with the numbers of one cell in it. Conditionals show only the branch taken.
struct Arithmetic {
  std::string withIndices;  ///< As "a[0] - dp[1][2]".
  std::string withValues;   ///< As "1 - 3". A character is quoted.
};

struct Working {
  std::vector<Read> reads;  ///< The distinct cells read that are not empty, in order.
  std::string withIndices;  ///< As "max(a[0] - dp[1][2], a[2] - dp[0][1])".
  std::string withValues;   ///< As "max(1 - 3, 2 - 4)". In both, a loop is its rounds' values.
  /// The conditions that led to the branch taken, each with whether it held.
  std::vector<std::pair<Arithmetic, bool>> conditions{};
  std::vector<Arithmetic> candidates{};  ///< One for each of the event's.
  /// The whole from its candidates' values, as "max(-2, -2)" or "7 + min(3, 4)". Past four
  /// candidates, the middle ones are "…". With one candidate or none, it equals `withValues`.
  std::string withCandidates{};
};

/// In the current notation. Empty for a cell that cannot be worked out.
Working workingOf(const Recurrence& recurrence, Values row, const Triangle<Value>& table,
                  Interval cell, FillOrder order = FillOrder::ByLength);

}  // namespace coinline
