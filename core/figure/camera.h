// Which part of a picture is in view, in terms that survive a change of screen size.
#pragma once

#include "figure/geometry.h"

namespace coinline {

/// A place in columns and rows. Among a million columns, a float would move in jerks.
struct GridPoint {
  double x = 0;
  double y = 0;

  GridPoint() = default;
  GridPoint(double across, double down) : x(across), y(down) {}
  GridPoint(Point point) : x(point.x), y(point.y) {}

  GridPoint operator+(GridPoint other) const { return {x + other.x, y + other.y}; }
  GridPoint operator-(GridPoint other) const { return {x - other.x, y - other.y}; }
  bool operator==(const GridPoint&) const = default;
};

struct Camera {
  float zoom = 1;  ///< 1 shows all of it.
  GridPoint centre{};
  bool isClosest = false;  ///< Whether it is as near as it goes.

  bool fits() const { return zoom <= 1; }
  bool operator==(const Camera&) const = default;
};

}  // namespace coinline
