// Where a lesson's picture and its words stand, on every one of its slides.
#pragma once

#include "figure/slide.h"
#include "lesson/lesson.h"

namespace coinline {

struct SlideLayout {
  Rect picture;
  Rect words;
  int columns;        ///< Of words.
  float scale;        ///< Points to a pixel of the picture.
  float printedSize;  ///< As in RenderContext.
  bool showsEveryValue = false;
};

/// The one in which the numbers of all these steps of a lesson are largest. If they fit in none,
/// the one that shows the most: as on screen, a picture leaves out those that it has no room for.
SlideLayout slideLayoutFor(std::span<const Lesson> samples);

Figure slidePicture(const Lesson& lesson, const SlideLayout& layout);

}  // namespace coinline
