// The items above their columns, and the indices along both edges of the table.
#pragma once

#include "pictures/highlights.h"
#include "pictures/table_geometry.h"

namespace coinline {

void addItemStrip(Figure& figure, const Highlights& highlights, const TableGeometry& geometry);
void addRowLabels(Figure& figure, const TableGeometry& geometry, float clearance = 0);

}  // namespace coinline
