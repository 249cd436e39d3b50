// The key under a map: its scale, which cells it samples, and how far it has come.
#pragma once

#include "pictures/picture.h"

namespace coinline {

/// The same for every view, so that zooming does not move the map.
float mapKeyHeight(const FontMetrics& fonts, float width);

void addMapKey(TextFlow& flow, const RenderContext& context);

}  // namespace coinline
