#include "slide_bindings.h"

#include <emscripten/bind.h>

namespace coinline {

SlidesHandle::SlidesHandle(const Lesson&, const std::string&, const std::string&) {}

EMSCRIPTEN_BINDINGS(slides) { emscripten::class_<SlidesHandle>("Slides"); }

}  // namespace coinline
