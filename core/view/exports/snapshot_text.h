// What stands under an exported picture: the recurrence, the heading and the arithmetic.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

/// Starts at the top left of `room` and wraps at its width. The layer's clip is what it took.
Layer snapshotText(const Lesson& lesson, Rect room);

}  // namespace coinline
