// Viewers and controls for tests.
#pragma once

#include "view/viewer.h"

namespace coinline {

inline void configure(Viewer& viewer, const std::vector<Setting>& settings) {
  viewer.dispatch(action::Configure{settings});
}

inline RenderContext contextOf(const Viewer& viewer, float phase = 1) {
  return viewer.picture().context(viewer.lesson(), phase);
}

inline Grid gridOf(const Viewer& viewer) { return viewer.picture().grid(viewer.lesson()); }

inline std::string wordsOf(const Control& control) {
  std::string words = control.label;
  if (const auto* slider = std::get_if<Slider>(&control.widget)) words += slider->valueInWords;
  if (const auto* field = std::get_if<Field>(&control.widget)) words += field->hint;
  if (const auto* region = std::get_if<Region>(&control.widget)) words += region->text;
  return words;
}

}  // namespace coinline
