// Lays out the step panel.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

struct PanelStyle {
  float width = 0;
  bool compact = false;

  bool operator==(const PanelStyle&) const = default;
};

/// The lesson's mode lays out a CustomPanel. The aside stands beside a step's heading.
TextFlow stepPanel(const FontMetrics& fonts, const Lesson& lesson, const Explanation& explanation,
                   PanelStyle style, std::string_view aside = {});

}  // namespace coinline
