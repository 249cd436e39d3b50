// A step as a still for a slide or a handout: the whole picture, with its arithmetic under it.
#pragma once

#include "figure.h"
#include "lesson.h"

namespace coinline {

struct Still {
  Figure figure;
  Rect frame;
};

inline constexpr float usualNumeralSize = 16;

/// As large as it takes to write every number. Precondition: the trace is recorded.
Still stillOf(const Lesson& lesson, float numeralSize = usualNumeralSize);

}  // namespace coinline
