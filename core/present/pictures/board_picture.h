// Play mode without its table: the row between the two players, who draw its coins to themselves.
#pragma once

#include <optional>

#include "picture.h"

namespace coinline {

/// The end whose coin is under the point, on the board or above the table.
std::optional<Side> endAt(const Shot& shot, Point point);

}  // namespace coinline
