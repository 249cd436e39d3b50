// What a PNG and a LaTeX page can hold, and the snapshot that is legible there.
#pragma once

#include "view/exports/snapshot.h"

namespace coinline {

struct Medium {
  float longestSide;  ///< In pixels.
  bool shrinks;       ///< Whether a larger snapshot is scaled down to that.
};

extern const Medium pngMedium;
extern const Medium texMedium;

/// With the largest numbers that fit.
std::optional<Snapshot> snapshotFor(const Lesson& lesson, const Medium& medium);

}  // namespace coinline
