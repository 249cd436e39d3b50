// A step as a picture for a slide or a handout: the whole picture, with its arithmetic under it.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

struct Snapshot {
  Figure figure;
  Rect frame;
};

inline constexpr float usualNumeralSize = 16;

/// Paper is white, so only a theme that was asked for is dark.
Palette paletteFor(const Lesson& lesson);

// Each is as large as it takes to write every number.
Figure printedPicture(const Lesson& lesson, float numeralSize);
Snapshot snapshotOf(const Lesson& lesson, float numeralSize = usualNumeralSize);

/// The student's recurrence that filled the table, if one did: its base case, and then its step.
std::vector<std::string> recurrenceLinesOf(const Run& run);

/// Starts at the top left of `room` and wraps at its width. The layer's clip is what it took.
Layer snapshotText(const Lesson& lesson, Rect room);

struct Medium {
  float longestSide;  ///< In pixels.
  bool shrinks;       ///< Whether a larger snapshot is scaled down to that.
};

/// web/share/files.ts does the shrinking.
inline constexpr Medium pngMedium{.longestSide = 4096, .shrinks = true};
/// TeX reads no coordinate past 16,383.
inline constexpr Medium texMedium{.longestSide = 16'000, .shrinks = false};

/// With the largest numbers that fit.
std::optional<Snapshot> snapshotFor(const Lesson& lesson, const Medium& medium);

}  // namespace coinline
