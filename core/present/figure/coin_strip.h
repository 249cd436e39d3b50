// The coins above their columns, and the indices along both edges of the table.
#pragma once

#include "figure.h"
#include "spotlight.h"

namespace coinline {

void addCoinStrip(Figure& figure, const Spotlight& spotlight);
void addRowLabels(Figure& figure, const Spotlight& spotlight);

}  // namespace coinline
