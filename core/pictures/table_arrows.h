// Arrows between cells, kept clear of the numbers, and a ring for what is too small to point at.
#pragma once

#include "pictures/table_geometry.h"
#include "trace/moves.h"

namespace coinline {

inline constexpr float smallestMarkedRow = 10;

/// From each cell that the event reads to the one that it writes.
void addReadArrows(Layer& layer, const TableGeometry& geometry, const Scene& scene,
                   const Event& event);

void addReadArrow(Layer& layer, const TableGeometry& geometry, const Scene& scene, Interval from,
                  Interval to, Ink ink);

/// From an interval to what the move leaves of it.
void addMoveArrow(Layer& layer, const TableGeometry& geometry, const Scene& scene, Move move);

Layer ringAround(Point centre, Rect clip);

}  // namespace coinline
