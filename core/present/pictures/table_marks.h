// What stands out in a table: the step's reads and its write, a question, and a game.
#pragma once

#include "spotlight.h"
#include "table_geometry.h"

namespace coinline {

Layer tableMarks(const Spotlight& spotlight, const TableGeometry& geometry);

}  // namespace coinline
