// The bars of controls along the top of the picture's card.
#pragma once

#include "ui/layout.h"

namespace coinline {

/// Cuts what it needs off `inside`.
void placeBars(Layout& layout, Rect& inside, LayoutContext context, const Contents& contents);

}  // namespace coinline
