// The scrubber, cut into one stretch for each pass: a diagonal, a row, a branch or a phase.
#pragma once

#include "lesson/lesson.h"
#include "ui/painter.h"

namespace coinline {

void paintScrubber(Painter& painter, const Lesson& lesson, Rect rect);

}  // namespace coinline
