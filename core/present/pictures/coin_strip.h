// The coins above their columns, and the indices along both edges of the table.
#pragma once

#include "spotlight.h"
#include "table_geometry.h"

namespace coinline {

void addCoinStrip(Figure& figure, const Spotlight& spotlight, const TableGeometry& geometry);
void addRowLabels(Figure& figure, const TableGeometry& geometry, float clearance = 0);

}  // namespace coinline
