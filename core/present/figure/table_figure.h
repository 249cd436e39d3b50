// The gap table as a figure: coins above their columns, the triangle, and what this step touches.
// Only what the camera can see is laid out.
#pragma once

#include "figure.h"
#include "lesson.h"
#include "table_geometry.h"

namespace coinline {

/// `phase` runs from 0 to 1 through the step's motion. Precondition: the trace has a table.
Figure tableFigure(const Lesson& lesson, const TableGeometry& geometry, float phase);

}  // namespace coinline
