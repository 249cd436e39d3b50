// What stands out in a table: the step's reads and its write, a question, and a game.
#pragma once

#include "pictures/highlights.h"
#include "pictures/table_geometry.h"

namespace coinline {

Layer tableMarks(const Highlights& highlights, const TableGeometry& geometry);

}  // namespace coinline
