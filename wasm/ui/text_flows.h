// The screen's texts, set to their widths, and what the layout needs to know about them.
#pragma once

#include "ui/layout.h"

namespace coinline {

struct TextFlows {
  TextFlow step;
  TextFlow variables;
  TextFlow editor;
  TextFlow banner;
  Tone bannerTone;
  TextFlow footer;
  TextFlow question;  ///< Or the text of the tour.
};

TextFlows layOutTexts(const FontMetrics& fonts, const Lesson& lesson, const TextWidths& widths);

Contents contentsOf(const FontMetrics& fonts, const Lesson& lesson, const Controls& controls,
                    const TextFlows& texts);

/// Measures a run's steps once, so that the layout can hold still as it plays.
class StepHeights {
 public:
  void addTo(Contents& contents, const FontMetrics& fonts, const Lesson& lesson, PanelStyle style);

 private:
  int runId_ = 0;
  PanelStyle style_;
  const ModeView* mode_ = nullptr;
  const Locale* locale_ = nullptr;
  Notation notation_;
  bool offersTour_ = false;
  float usual_ = 0;
  float result_ = 0;
};

}  // namespace coinline
