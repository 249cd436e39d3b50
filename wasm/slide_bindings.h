// A lesson's steps as slides. web/slides/wasm.d.ts declares it.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

class SlidesHandle {
 public:
  SlidesHandle(const Lesson& lesson, const std::string& formatName, const std::string& steps);
};

}  // namespace coinline
