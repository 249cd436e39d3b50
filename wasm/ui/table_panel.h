// The table's card: the figure, its caption, and what the pointer does there.
#pragma once

#include "layout.h"
#include "painter.h"
#include "viewer.h"

namespace coinline {

/// Hovering and tapping inspect a cell, and dragging pans.
class TablePointer {
 public:
  void handle(Viewer& viewer);

 private:
  Point last_;
  bool wasHovering_ = false;
  bool hasDragged_ = false;
};

void paintTablePanel(Painter& painter, const Viewer& viewer, const Layout& layout, float phase);

}  // namespace coinline
