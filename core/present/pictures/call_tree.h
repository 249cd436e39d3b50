// The tree of a search, growing in place: each call stands over the leaves that it will have.
#pragma once

#include "picture.h"

namespace coinline {

Grid callTreeGrid(const Shot& shot);
Point placeOfCall(const Trace& trace, Step step);
std::optional<Step> stepOfCallAt(const Shot& shot, Point point);
Figure drawCallTree(const Shot& shot);
/// With room for the value and the name of every call made so far.
Rect callTreePage(const Lesson& lesson, float numeralSize);

}  // namespace coinline
