// The triangle of cells: what is filled, what this step reads and writes, and the perfect game.
#pragma once

#include "spotlight.h"
#include "table_geometry.h"

namespace coinline {

struct CellStyle {
  Ink filled = Ink::Cell;
  bool tintsPass = true;
  /// Fades each cell once a later one has taken its column's slot.
  bool showsGhosts = false;
};

void addCells(Figure& figure, const Spotlight& spotlight, const TableGeometry& geometry,
              CellStyle style = {});

/// The step that filled the cell under the point.
std::optional<int> stepOfCellAt(const Lesson& lesson, const TableGeometry& geometry, Point point);

/// Precondition: the step has an event.
Point placeOfCell(const Trace& trace, int step);

TextTable cellsAsText(const Lesson& lesson);

}  // namespace coinline
