// A game without its table: the row between the two players, who draw its coins to themselves.
#pragma once

#include "pictures/picture.h"

namespace coinline {

/// The end whose coin is under the point, on the board or above the table.
std::optional<Side> endOnBoardAt(const RenderContext& context, Point point);
std::optional<Side> endAboveTableAt(const RenderContext& context, Point point);

extern const Picture boardPicture;

}  // namespace coinline
