// A step as a still for a slide or a handout: the whole picture, with its arithmetic under it.
#pragma once

#include "figure.h"
#include "lesson.h"

namespace coinline {

struct Still {
  Figure figure;
  Rect frame;
};

/// Precondition: the trace can step.
Still stillOf(const Lesson& lesson);

}  // namespace coinline
