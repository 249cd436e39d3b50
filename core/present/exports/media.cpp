#include "media.h"

#include <algorithm>
#include <cstdint>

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
  std::size_t shapes = 0;
  for (const Layer& layer : still.figure) {
    shapes += layer.boxes.size() + layer.arrows.size() + layer.labels.size();
    for (const Label& label : layer.labels) smallest = std::min(smallest, label.type.size);
  }
  return shapes <= medium.mostShapes && fitsIn(still.frame, smallest, medium);
}

}  // namespace

// web/share/files.ts does the shrinking.
const Medium pngMedium{.longestSide = 4096, .shrinks = true, .mostShapes = SIZE_MAX};

// TeX reads no coordinate past 16,383, and keeps a whole picture in its fixed memory.
const Medium texMedium{.longestSide = 16'000, .shrinks = false, .mostShapes = 12'000};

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
