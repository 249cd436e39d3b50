// The header along the top of the screen and the transport along the bottom.
#pragma once

#include "ui/layout.h"

namespace coinline {

// Each cuts what it needs off `rest`.
void placeHeader(Layout& layout, Rect& rest, LayoutContext context, const Contents& contents);
void placeTransport(Layout& layout, Rect& rest, LayoutContext context);

}  // namespace coinline
