// Which intervals a problem's table holds, and how its cells are written.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/interval.h"
#include "base/notation.h"

namespace coinline {

enum class TableShape : std::uint8_t {
  Interval,  ///< dp[i][j]: the whole triangle.
  Suffix,    ///< dp[i]: its last column, where j is n - 1.
  Prefix,    ///< dp[j]: its first row, where i is 0.
};
inline constexpr std::array<std::string_view, 3> tableShapeNames{"interval", "suffix", "prefix"};

/// The cell must lie in the triangle of `count` items.
inline bool hasCell(TableShape shape, Interval cell, int count) {
  if (shape == TableShape::Interval) return true;
  return shape == TableShape::Suffix ? cell.j == count - 1 : cell.i == 0;
}

/// A line's cell at a place along it, and the place of its cell.
inline Interval cellOfLine(TableShape shape, int place, int count) {
  return shape == TableShape::Suffix ? Interval{place, count - 1} : Interval{0, place};
}
inline int placeInLine(TableShape shape, Interval cell) {
  return shape == TableShape::Suffix ? cell.i : cell.j;
}

// These follow the current notation.

/// "i" or "j": the index that runs along the top of the table.
inline std::string_view columnIndexOf(TableShape shape) {
  return inNotation(shape == TableShape::Suffix ? "i" : "j");
}

/// The two cells that a base case and a recurrence define.
inline std::string_view baseCellName(TableShape shape) {
  return inNotation(std::array{"dp[i][i]", "dp[n-1]", "dp[0]"}[static_cast<std::size_t>(shape)]);
}
inline std::string_view generalCellName(TableShape shape) {
  return inNotation(std::array{"dp[i][j]", "dp[i]", "dp[j]"}[static_cast<std::size_t>(shape)]);
}

/// "dp[1][2]", or with the one index that a line has.
inline std::string cellNameIn(TableShape shape, Interval cell) {
  return shape == TableShape::Interval ? cellName(cell) : slotName(placeInLine(shape, cell));
}

/// The same in any notation, from indices that are already written.
inline std::string cellNameIn(const Notation& notation, TableShape shape, std::string_view i,
                              std::string_view j) {
  if (shape == TableShape::Interval) return notation.cell(i, j);
  return notation.cell(shape == TableShape::Suffix ? i : j);
}

}  // namespace coinline
