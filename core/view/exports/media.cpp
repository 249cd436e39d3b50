#include "view/exports/media.h"

#include "view/focus.h"

namespace coinline {
namespace {

/// In pixels to the em. Below it, 3, 6 and 8 blur into one another.
constexpr float smallestLegible = 7;

bool fitsIn(Rect rect, float smallestSize, const Medium& medium) {
  const float shrinking = medium.shrinks ? smallestSize / smallestLegible : 1;
  return std::max(rect.width, rect.height) <= medium.longestSide * shrinking;
}

bool holds(const Medium& medium, const Snapshot& snapshot) {
  float smallest = usualNumeralSize;
  for (const Layer& layer : snapshot.figure) {
    for (const Label& label : layer.labels) smallest = std::min(smallest, label.style.size);
  }
  return fitsIn(snapshot.frame, smallest, medium);
}

}  // namespace

// web/share/files.ts does the shrinking.
const Medium pngMedium{.longestSide = 4096, .shrinks = true};

// TeX reads no coordinate past 16,383.
const Medium texMedium{.longestSide = 16'000, .shrinks = false};

std::optional<Snapshot> snapshotFor(const Lesson& lesson, const Medium& medium) {
  assert(lesson.trace().isRecorded());
  for (const float size : {usualNumeralSize, 12.0F, 10.0F, 8.0F}) {
    // Measuring is far cheaper than drawing.
    if (!fitsIn(pictureOf(lesson).pageFor(sceneOf(lesson), size), size, medium)) continue;
    Snapshot snapshot = snapshotOf(lesson, size);
    if (holds(medium, snapshot)) return snapshot;
  }
  return std::nullopt;
}

}  // namespace coinline
