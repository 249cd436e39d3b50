// The scrubber, cut into one stretch for each length of interval.
#pragma once

#include "lesson.h"
#include "painter.h"

namespace coinline {

void paintScrubber(Painter& painter, const Lesson& lesson, Rect rect);

}  // namespace coinline
