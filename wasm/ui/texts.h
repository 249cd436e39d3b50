// The screen's texts, set to their widths, and what the layout needs to know about them.
#pragma once

#include <memory>
#include <vector>

#include "controls.h"
#include "layout.h"
#include "sheet.h"

namespace coinline {

struct Texts {
  Sheet step;
  Sheet variables;
  Sheet editor;
  Sheet banner;
  Tone bannerTone;
  Sheet footer;
};

Texts setTexts(const Fonts& fonts, const Lesson& lesson, const Measures& measures);

Contents contentsOf(const Fonts& fonts, const Lesson& lesson, const std::vector<Control>& controls,
                    const Texts& texts);

/// Measures a run's steps once, so that the layout can hold still as it plays.
class StepHeights {
 public:
  void addTo(Contents& contents, const Fonts& fonts, const Lesson& lesson, PanelStyle style);

 private:
  std::weak_ptr<const Trace> trace_;
  PanelStyle style_;
  Mode mode_ = Mode::Watch;
  Tongue tongue_ = Tongue::English;
  float usual_ = 0;
  float result_ = 0;
};

}  // namespace coinline
