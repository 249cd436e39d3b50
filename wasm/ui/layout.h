// Where each part of the screen goes: side by side where there is room, else stacked.
#pragma once

#include <string_view>
#include <vector>

#include "controls.h"
#include "geometry.h"
#include "step_panel.h"

namespace coinline {

struct Room {
  float width = 0;
  float height = 0;
  bool inShortWindow = false;  ///< As on a phone held sideways.
};

/// The heights of the parts whose content decides their size.
struct Contents {
  int fieldLines = 1;
  float note = 0;
  bool offersReadings = false;
  float step = 0;
  float tallestStep = 0;
  float usualStep = 0;
  float rule = 0;
};

/// A part that is not shown has no width.
struct Layout {
  Rect title{};
  Rect tableCard{};
  Rect tableTitle{};
  Rect stepCard{};
  Rect step{};
  Rect ruleCard{};
  Rect rule{};
  Rect counter{};
  /// Below this the screen would be cramped, so the page scrolls instead.
  float leastHeight = 0;

  struct Slot {
    std::string_view id;
    Rect rect;
  };
  std::vector<Slot> slots{};

  Rect of(std::string_view controlId) const;
};

PanelStyle panelStyleFor(Room room);
Layout arrange(Room room, const Contents& contents);

}  // namespace coinline
