// A camera's view of something laid out in columns and rows: a table, a tree or a row of bars.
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

/// Which part of a picture is in view, in terms that survive a change of screen size.
struct Camera {
  float zoom = 1;  ///< 1 shows all of it.
  GridPoint centre{};
  bool isClosest = false;  ///< Whether it is as near as it goes.

  bool fits() const { return zoom <= 1; }
  bool operator==(const Camera&) const = default;
};

struct GridPlan {
  Rect body;  ///< Where the grid shows.
  float columns = 1;
  float rows = 1;
  Point fittedPitch;
  /// Zooming widens the columns. The rows grow only to keep this width over their height.
  float aspect = 1;
  float closestColumn = 1;
  bool isTriangle = false;
};

class Grid {
 public:
  /// Indices from `first` up to, but not including, `end`.
  struct Range {
    int first;
    int end;
  };

  Grid(const GridPlan& plan, Camera camera);

  Rect body() const { return plan_.body; }
  Point pitch() const { return pitch_; }
  float aspect() const { return plan_.aspect; }

  /// A place is counted in columns and rows, and a point in pixels.
  Point pointOf(GridPoint place) const;
  GridPoint placeOf(Point point) const;
  Range visibleRows() const;
  Range visibleColumns() const;

  /// The camera given, kept within bounds.
  Camera camera() const { return camera_; }
  float closestZoom() const;
  /// How much one press should zoom, so that a few presses go all the way.
  float zoomStep() const;
  Camera zoomedAt(Point point, float factor) const;
  Camera pannedBy(Point offset) const;
  /// Moves as little as brings the place into view, with the column before it and the row below.
  Camera showing(Point place) const;

 private:
  Point pitchAt(float zoom) const;
  Camera bounded(Camera camera) const;

  GridPlan plan_;
  Camera camera_;
  Point pitch_;
};

}  // namespace coinline
