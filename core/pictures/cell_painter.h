// How one cell of a table is drawn, whether plain or highlighted.
#pragma once

#include "pictures/highlights.h"
#include "pictures/table_geometry.h"

namespace coinline {

class CellPainter {
 public:
  CellPainter(const Highlights& highlights, const TableGeometry& geometry);

  bool hasNumbers() const { return geometry_.numeralSize() > 0; }
  bool hasOutlines() const;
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
