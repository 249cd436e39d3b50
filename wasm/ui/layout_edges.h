// The header along the top of the screen and the transport along the bottom.
#pragma once

#include "layout.h"

namespace coinline {

// Each cuts what it needs off `rest`.
void placeHeader(Layout& layout, Rect& rest, Room room, const Contents& contents);
void placeTransport(Layout& layout, Rect& rest, Room room);

}  // namespace coinline
