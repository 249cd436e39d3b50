#include "media.h"

#include <algorithm>

#include "method_view.h"

namespace coinline {
namespace {

/// In pixels to the em. Below it, 3, 6 and 8 blur into one another.
constexpr float smallestLegible = 7;

bool fitsIn(Rect rect, float smallestType, const Medium& medium) {
  const float shrinking = medium.shrinks ? smallestType / smallestLegible : 1;
  return std::max(rect.width, rect.height) <= medium.longestSide * shrinking;
}

bool holds(const Medium& medium, const Still& still) {
  float smallest = usualNumeralSize;
  for (const Layer& layer : still.figure) {
    for (const Label& label : layer.labels) smallest = std::min(smallest, label.type.size);
  }
  return fitsIn(still.frame, smallest, medium);
}

}  // namespace

// web/share/files.ts does the shrinking.
const Medium pngMedium{.longestSide = 4096, .shrinks = true};

// TeX reads no coordinate past 16,383.
const Medium texMedium{.longestSide = 16'000, .shrinks = false};

std::optional<Still> stillFor(const Lesson& lesson, const Medium& medium) {
  for (const float size : {usualNumeralSize, 12.0F, 10.0F, 8.0F}) {
    // Measuring is far cheaper than drawing.
    if (!fitsIn(pictureOf(lesson).pageFor(lesson, size), size, medium)) continue;
    Still still = stillOf(lesson, size);
    if (holds(medium, still)) return still;
  }
  return std::nullopt;
}

}  // namespace coinline
