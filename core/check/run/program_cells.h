// Draws a program's values, what the step in focus read, and what is wrong.
#pragma once

#include "check/run/program_trace.h"
#include "pictures/table_geometry.h"

namespace coinline {

/// Of a key or a call. A longer one is cut.
inline constexpr int mostColumnsOfText = 28;

inline Shape shapeOf(const Scene& scene) {
  return scene.style.table == TableShape::Interval ? Shape::Triangle : Shape::Line;
}

Figure drawProgramCells(const RenderContext& context, const Grid& grid);

/// Over the call's own box in a tree.
void addWrongCall(Layer& layer, Rect call, const ShownStep& step);

}  // namespace coinline
