// Arrows between cells, kept clear of the numbers, and a ring for what is too small to point at.
#pragma once

#include "spotlight.h"
#include "table_geometry.h"

namespace coinline {

inline constexpr float smallestMarkedRow = 10;

/// From each cell that the event reads to the one that it writes.
void addReadArrows(Layer& layer, const TableGeometry& geometry, const Trace& trace,
                   const Event& event);

void addReadArrow(Layer& layer, const TableGeometry& geometry, const Trace& trace, Interval from,
                  Interval to, Ink ink);

/// From an interval to what the move leaves of it.
void addMoveArrow(Layer& layer, const TableGeometry& geometry, const Trace& trace, Move move);

Layer ringAround(Point centre, Rect clip);

}  // namespace coinline
