// The key under a map: its scale, which cells it samples, and how far it has come.
#pragma once

#include "sheet.h"
#include "viewer.h"

namespace coinline {

/// The same for every view, so that zooming does not move the map.
float mapKeyHeight(const Fonts& fonts, float width);

Sheet mapKey(const Fonts& fonts, const Viewer& viewer, float width);

}  // namespace coinline
