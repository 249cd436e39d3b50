// Which part of a picture is in view, in terms that survive a change of screen size.
#pragma once

#include "geometry.h"

namespace coinline {

struct Camera {
  float zoom = 1;          ///< 1 shows all of it.
  Point centre{};          ///< In columns and rows.
  bool isClosest = false;  ///< Whether it is as near as it goes.

  bool fits() const { return zoom <= 1; }
  bool operator==(const Camera&) const = default;
};

}  // namespace coinline
