// A lesson's steps as slides. web/slides/wasm.d.ts declares it.
#pragma once

#include <emscripten/val.h>

#include "figure/beamer.h"
#include "view/exports/slides.h"

namespace coinline {

class SlidesHandle {
 public:
  SlidesHandle(const Lesson& lesson, const std::string& formatName, const std::string& steps);

  emscripten::val plan();

  // Only if the plan is no refusal.
  emscripten::val shapes(int index);
  emscripten::val frame(int index);
  void addOverlay(int index) { beamer_.add(slides_->slide(index)); }
  std::string beamer() { return beamer_.text(slides_->palette()); }

 private:
  Result<Slides> slides_;
  const Locale* locale_;  ///< The reader's, which a Beamer frame does not follow.
  BeamerFrame beamer_;
};

}  // namespace coinline
