// Where a lesson's picture and its words stand, on every one of its slides.
#pragma once

#include "figure/slide.h"
#include "lesson/lesson.h"

namespace coinline {

/// In points. On a projector of 1,080 lines it is 20 pixels.
inline constexpr float smallestSlideNumeral = 10;

struct SlideLayout {
  Rect picture;
  Rect words;
  int columns;        ///< Of words.
  float scale;        ///< Points to a pixel of the picture.
  float printedSize;  ///< As in RenderContext.
};

/// The one in which the numbers of all these steps of a lesson are largest. Nothing if some would
/// be left out, or smaller than smallestSlideNumeral.
std::optional<SlideLayout> slideLayoutFor(std::span<const Lesson> samples);

Figure slidePicture(const Lesson& lesson, const SlideLayout& layout);

}  // namespace coinline
