// Icons, drawn as lines so that they are sharp at any density.
#pragma once

#include <string_view>

#include "painter.h"

namespace coinline {

/// False if the control has no icon.
bool paintIcon(Painter& painter, std::string_view controlId, Point centre, Ink ink);

}  // namespace coinline
