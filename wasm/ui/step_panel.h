// The step panel: whichever story the lesson has to tell.
#pragma once

#include <string_view>

#include "sheet.h"
#include "story.h"

namespace coinline {

struct PanelStyle {
  float width = 0;
  bool compact = false;

  bool operator==(const PanelStyle&) const = default;
};

/// The aside stands beside a step's heading, or under a game's typed moves.
Sheet stepPanel(const Fonts& fonts, const Story& story, PanelStyle style,
                std::string_view aside = {});

}  // namespace coinline
