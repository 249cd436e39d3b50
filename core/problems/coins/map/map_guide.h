// What a map shows where it is still empty: the diagonals to come, and which way the filling goes.
#pragma once

#include "pictures/table_geometry.h"

namespace coinline {

/// Whether so little is filled that the colours in view say nothing yet. Precondition: it is a map.
bool isBarelyFilled(const Scene& scene, Camera camera);

/// The table's edges, and some of the diagonals longer than `length`.
void addDiagonalsToFill(Layer& layer, const TableGeometry& geometry, int length, int count);

/// The line that marks the diagonal being filled.
void addCurrentDiagonal(Layer& layer, const TableGeometry& geometry, int length);

/// Names where the filling starts and where it ends. Precondition: the whole table is in view.
Layer fillingGuide(const TableGeometry& geometry, int count);

}  // namespace coinline
