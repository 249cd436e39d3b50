// What a slide says beside its picture, or under it.
#pragma once

#include "view/exports/slide_layout.h"

namespace coinline {

/// As much of the step's explanation as fits, and all of it in the notes.
void addWords(Slide& slide, const Lesson& lesson, const SlideLayout& layout);

}  // namespace coinline
