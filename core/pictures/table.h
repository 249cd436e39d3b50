// The parts of the table picture, which other pictures share.
#pragma once

#include "pictures/table_geometry.h"

namespace coinline {

struct CellStyle {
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
  const int squares = (rows.end - corner.i + stride - 1) / stride * mosaic.columns;
  mosaic.inks.resize(squares, Ink::None);
  auto ink = mosaic.inks.begin();
  for (int i = corner.i; i < rows.end; i += stride) {
    for (int j = corner.j; j < columns.end; j += stride, ++ink) {
      if (j >= i) *ink = inkOfSquare(Interval{i, j});
    }
  }
  return mosaic;
}

/// What stands out: the step's reads and its write, a question, and a game.
Layer tableMarks(const Highlights& highlights, const TableGeometry& geometry);

/// The items above their columns, with their indices.
void addItemStrip(Figure& figure, const Highlights& highlights, const TableGeometry& geometry);
void addColumnLabels(Figure& figure, const TableGeometry& geometry, int count,
                     TableShape shape = TableShape::Interval);
void addRowLabels(Figure& figure, const TableGeometry& geometry, float clearance = 0);

/// Under the items that each move leaves, or that each cell read stands for, in its colour.
void addMoveBrackets(Layer& layer, const Highlights& highlights, const TableGeometry& geometry);

inline constexpr float smallestMarkedRow = 10;

/// From each cell that the event reads to the one that it writes.
void addReadArrows(Layer& layer, const TableGeometry& geometry, const Scene& scene,
                   const Event& event);

void addReadArrow(Layer& layer, const TableGeometry& geometry, const Scene& scene, Interval from,
                  Interval to, Ink ink);

/// From a cell of a solution to one that it was made from.
void addPartArrow(Layer& layer, const TableGeometry& geometry, const Scene& scene, Interval whole,
                  Interval part, Ink ink);
/// From an interval to what the move leaves of it.
void addMoveArrow(Layer& layer, const TableGeometry& geometry, const Scene& scene, Move move);

Layer ringAround(Point centre, Rect clip);

/// Draws one cell, whether plain or highlighted.
class CellPainter {
 public:
  CellPainter(const Highlights& highlights, const TableGeometry& geometry)
      : highlights_(highlights), geometry_(geometry) {}

  bool hasNumbers() const { return geometry_.numeralSize() > 0; }
  bool hasOutlines() const { return geometry_.pitch().y >= smallestOutlinedRow; }
  /// Cells without numbers do not move.
  float phase() const { return hasNumbers() ? highlights_.phase : 1; }

  /// While values are on their way, the cell that they go to is still empty.
  std::optional<Step> stepOf(Interval cell) const;
  /// Nothing while the cell is empty, or its sample has yet to be worked out.
  std::optional<Read> contentOf(Interval cell) const;

  Box boxAt(Interval cell, Ink fill) const;
  /// A wrong value has the right one under it or beside it or, failing room, is struck through.
  void addValue(Layer& layer, Read content, TextStyle style, float opacity = 1) const;

 private:
  const Highlights& highlights_;
  const TableGeometry& geometry_;
};

}  // namespace coinline
