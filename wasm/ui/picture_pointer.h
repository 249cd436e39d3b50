// Reads from ImGui what the pointer did on the picture.
#pragma once

#include "view/viewer.h"

namespace coinline {

class PicturePointer {
 public:
  /// Call it once in each frame.
  PointerInput read(Rect picture);

 private:
  Point last_;
  bool wasHovering_ = false;
  bool hasDragged_ = false;
};

}  // namespace coinline
