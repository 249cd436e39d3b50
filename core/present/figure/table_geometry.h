// Where each cell and coin of a table lies in a viewport, and how the camera may move over it.
#pragma once

#include <optional>

#include "camera.h"
#include "geometry.h"
#include "trace.h"

namespace coinline {

class TableGeometry {
 public:
  /// Indices from `first` up to, but not including, `end`.
  struct Range {
    int first;
    int end;
  };

  TableGeometry(Rect viewport, const Trace& trace, Camera camera);

  Rect viewport() const { return viewport_; }
  /// Where the cells show. Coins stay in view above it, and row labels to its left.
  Rect body() const { return body_; }
  Point pitch() const { return pitch_; }

  Rect cell(Interval interval) const;
  float cellRadius() const;
  /// The size at which the table's widest number fits a cell, or 0 if it would be too small to
  /// read.
  float numeralSize() const;

  Point coinCentre(int j) const;
  float coinDiameter() const;
  /// Halfway up the column labels.
  float columnLabelY() const;

  Range visibleRows() const;
  Range visibleColumns() const;
  std::optional<Interval> cellAt(Point point) const;

  /// The camera given, kept within bounds.
  Camera camera() const { return camera_; }
  Camera zoomedAt(Point point, float factor) const;
  Camera pannedBy(Point offset) const;
  /// Moves as little as brings the cell and the two that it reads into view.
  Camera showing(Interval interval) const;

 private:
  Camera bounded(Camera camera) const;
  float headerBottom() const;

  Rect viewport_;
  Rect body_;
  float count_;
  int widestValue_;
  Point fittedPitch_;
  Camera camera_;
  Point pitch_;
  Point origin_;
};

}  // namespace coinline
