// The picture's card: the figure, its caption, and what the pointer does there.
#pragma once

#include "layout.h"
#include "painter.h"
#include "viewer.h"

namespace coinline {

/// Hovering inspects a step, tapping keeps it inspected or answers, and dragging pans.
class PicturePointer {
 public:
  void handle(Viewer& viewer);

 private:
  Point last_;
  bool wasHovering_ = false;
  bool hasDragged_ = false;
};

void paintPicture(Painter& painter, const Viewer& viewer, const Layout& layout, float phase);

}  // namespace coinline
