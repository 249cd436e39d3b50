// The triangle of cells: what is filled, what this step reads and writes, and the solution.
#pragma once

#include "pictures/highlights.h"
#include "pictures/table_geometry.h"

namespace coinline {

struct CellStyle {
  Ink filled = Ink::Cell;
  bool tintsPass = true;
  /// Fades each cell once a later one has taken its column's slot.
  bool showsGhosts = false;
};

void addCells(Figure& figure, const Highlights& highlights, const TableGeometry& geometry,
              CellStyle style = {});

/// The step that filled the cell under the point.
std::optional<Step> stepOfCellAt(const Scene& scene, const TableGeometry& geometry, Point point);

Point placeOfCell(const Trace& trace, Step step);

TextTable cellsAsText(const Scene& scene);
/// With the right value, if it is wrong.
std::string valueInWords(const Verdict& verdict, Read content);

// The parts of the table picture, for other pictures to share.
Figure drawTable(const Highlights& highlights, const TableGeometry& geometry);
Grid tableGrid(const RenderContext& context);

/// One square for each `stride` rows and columns in view, inked by the cell in its corner.
template <class Inker>
Mosaic mosaicOf(const TableGeometry& geometry, int stride, Inker inkOfSquare) {
  const auto rows = geometry.visibleRows();
  const auto columns = geometry.visibleColumns();
  const Interval corner{rows.first / stride * stride, columns.first / stride * stride};
  Mosaic mosaic{.origin = geometry.cell(corner).topLeft(),
                .pitch = geometry.pitch() * static_cast<float>(stride),
                .gap = geometry.pitch().x - geometry.cell(corner).width,
                .columns = (columns.end - corner.j + stride - 1) / stride};
  for (int i = corner.i; i < rows.end; i += stride) {
    for (int j = corner.j; j < columns.end; j += stride)
      mosaic.inks.push_back(j < i ? Ink::None : inkOfSquare(Interval{i, j}));
  }
  return mosaic;
}

}  // namespace coinline
