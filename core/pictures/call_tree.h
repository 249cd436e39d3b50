// The tree of a search, growing in place: each call stands over the leaves that it will have.
#pragma once

#include "pictures/picture.h"

namespace coinline {

Grid callTreeGrid(const RenderContext& context);
Point placeOfCall(const Trace& trace, Step step);
std::optional<Step> stepOfCallAt(const RenderContext& context, Point point);
Rect rectOfCall(const RenderContext& context, const Node& node);
Figure drawCallTree(const RenderContext& context);
/// With room for the value and the name of every call made so far.
Rect callTreePage(const Scene& scene, float numeralSize);

}  // namespace coinline
