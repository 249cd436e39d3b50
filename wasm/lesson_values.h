// A lesson's data on its way to and from JavaScript. web/element/wasm.d.ts declares the shapes.
#pragma once

#include <emscripten/val.h>

#include "ui/screen.h"

namespace coinline {

emscripten::val stateValue(const Lesson& lesson);
emscripten::val narrationValue(const Lesson& lesson);
emscripten::val badTokenValue(const Lesson& lesson);
emscripten::val detailsValue(const Lesson& lesson);
emscripten::val textTableValue(const Lesson& lesson);
emscripten::val codeValue(const Lesson& lesson);
emscripten::val helpValue(const Lesson& lesson);
emscripten::val solvedValue(const Lesson& lesson);
emscripten::val homeworkValue(const Lesson& lesson);
emscripten::val effectsValue(const Effects& effects);
emscripten::val settingsValue(const std::vector<Setting>& settings);

/// A control that has not changed since the last frame goes out as the same object, which saves
/// making it, and tells the browser that there is nothing to do.
class FrameValues {
 public:
  emscripten::val of(Frame frame);

 private:
  std::vector<PlacedControl> controls_;
  std::vector<emscripten::val> values_;
};

std::vector<Setting> settingsFrom(const emscripten::val& pairs);
Surface surfaceFrom(const emscripten::val& surface);

}  // namespace coinline
