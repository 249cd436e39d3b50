// Icons, drawn as lines so that they are sharp at any density.
#pragma once

#include "ui/painter.h"

namespace coinline {

/// False if the control has no icon.
bool paintIcon(Painter& painter, ControlId controlId, Point centre, Ink ink);

}  // namespace coinline
