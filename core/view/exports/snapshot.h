// A step as a picture for a slide or a handout: the whole picture, with its arithmetic under it.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

struct Snapshot {
  Figure figure;
  Rect frame;
};

inline constexpr float usualNumeralSize = 16;

/// As large as it takes to write every number.
Snapshot snapshotOf(const Lesson& lesson, float numeralSize = usualNumeralSize);

}  // namespace coinline
