// What a PNG and a LaTeX page can hold, and the still that is legible there.
#pragma once

#include <optional>

#include "still.h"

namespace coinline {

struct Medium {
  float longestSide;  ///< In pixels.
  bool shrinks;       ///< Whether a larger still is scaled down to that.
};

extern const Medium pngMedium;
extern const Medium texMedium;

/// With the largest numbers that fit. Precondition: the trace is recorded.
std::optional<Still> stillFor(const Lesson& lesson, const Medium& medium);

}  // namespace coinline
