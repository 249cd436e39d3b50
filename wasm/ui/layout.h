// Where each part of the screen goes: side by side where there is room, else stacked.
#pragma once

#include "ui/layout_context.h"
#include "view/step_panel.h"

namespace coinline {

/// The widths at which text is set, which must be known before its height can be.
struct TextWidths {
  PanelStyle step;
  float editor = 0;
  float banner = 0;
  float footer = 0;
};

/// What there is to place, with the height of each part whose content decides it.
struct Contents {
  int fieldLines = 1;
  float note = 0;
  bool hasError = false;
  bool offersReadings = false;
  bool offersGames = false;
  bool hasUndo = false;
  bool hasTriedRow = false;

  float editor = 0;
  float banner = 0;
  std::vector<ControlId> bannerButtons{};
  std::vector<Slot> methodTabs{};  ///< Only their widths count.
  bool hasOrder = false;
  bool hasMistakes = false;
  bool isMap = false;
  float leastPicture = 0;
  float footer = 0;

  Panel panel = Panel::Steps;
  float step = 0;
  float usualStep = 0;
  float tallestStep = 0;
};

/// A part that is not shown has no width, and a control that is not shown has no slot.
struct Layout {
  Rect title{};
  Rect editorCard{};
  Rect editor{};
  Rect bannerCard{};
  Rect banner{};
  Rect pictureCard{};
  Rect footer{};
  Rect stepCard{};
  Rect step{};
  Rect tabsCard{};
  Rect variables{};
  Rect cost{};
  Rect counter{};
  /// The transport's strip along the bottom, which the browser keeps in view.
  float dockHeight = 0;
  std::vector<Slot> slots{};

  /// With a card of its own, the step needs no tab, and the code shows in its place.
  Panel openPanel = Panel::Steps;
  /// Below this the screen would be cramped, so the page scrolls instead.
  float leastHeight = 0;

  Rect of(ControlId controlId) const;
  /// Adds the places of the flow's controls, unless the flow itself has none.
  void adopt(const TextFlow& flow, Rect place);
};

TextWidths textWidthsFor(LayoutContext context);
Layout arrange(LayoutContext context, const Contents& contents);

}  // namespace coinline
