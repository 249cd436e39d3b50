// The picture of a map, with the key under it and the guides on it.
#pragma once

#include "pictures/table_geometry.h"

namespace coinline {

extern const Picture mapPicture;

/// The same for every view, so that zooming does not move the map.
float mapKeyHeight(const FontMetrics& fonts, float width);

void addMapKey(TextFlow& flow, const RenderContext& context);

/// Whether so little is filled that the colours in view say nothing yet.
bool isBarelyFilled(const Scene& scene, Camera camera);

/// The table's edges, and some of the diagonals longer than `length`.
void addDiagonalsToFill(Layer& layer, const TableGeometry& geometry, int length, int count);

/// The line that marks the diagonal being filled.
void addCurrentDiagonal(Layer& layer, const TableGeometry& geometry, int length);

/// Names where the filling starts and where it ends.
Layer fillingGuide(const TableGeometry& geometry, int count);

}  // namespace coinline
