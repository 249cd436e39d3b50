// Where each part of the screen goes: side by side where there is room, else stacked.
#pragma once

#include "lesson/modes/mode_view.h"
#include "view/panels.h"

namespace coinline {

inline constexpr float smallGap = 8;
inline constexpr float cardGap = 12;
inline constexpr float barHeight = 30;

/// The space that the screen has, and the broad shape that it takes there.
struct LayoutContext {
  float width = 0;
  float height = 0;
  bool inShortWindow = false;  ///< As on a phone held sideways.
  Parts parts{};
  bool presenting = false;
  ModeLayout mode{};
  bool hasOwnMoves = false;  ///< Then there are no steps to move through, and no code.

  /// Presenting leaves only the picture, the step and the transport.
  bool shows(Part part) const {
    if (part == Part::Steps && mode.needsStepPanel) return true;
    if (hasOwnMoves && (part == Part::Transport || part == Part::Code)) return false;
    const bool isEssential = part == Part::Table || part == Part::Steps || part == Part::Transport;
    return parts.has(part) && (isEssential || !presenting);
  }
};

inline bool isWide(LayoutContext context) {
  return context.width >= (context.inShortWindow ? 560.0F : 820.0F);
}
inline bool hasPanels(LayoutContext context) {
  return context.shows(Part::Steps) || context.shows(Part::Code);
}
inline bool isSideBySide(LayoutContext context) {
  return isWide(context) && context.shows(Part::Table) && hasPanels(context);
}
inline bool isCompact(LayoutContext context) { return context.inShortWindow || !isWide(context); }
inline float marginFor(LayoutContext context) { return isCompact(context) ? 8 : 16; }
inline float sideWidth(LayoutContext context) {
  return std::round(
      std::clamp(context.width * (context.presenting ? 0.45F : 0.38F), 310.0F, 480.0F));
}

inline float pictureCardWidth(LayoutContext context) {
  const float side =
      isSideBySide(context) ? sideWidth(context) + (isCompact(context) ? smallGap : cardGap) : 0;
  return context.width - 2 * marginFor(context) - side;
}

/// The widths at which text is set, which must be known before its height can be.
struct TextWidths {
  PanelStyle step;
  float editor = 0;
  float banner = 0;
  float footer = 0;
};

/// What there is to place, with the height of each part whose content decides it.
struct Contents {
  const Controls& controls;
  int fieldLines = 1;
  float note = 0;
  bool hasError = false;
  bool hasTriedRow = false;

  float editor = 0;
  float banner = 0;
  std::vector<Slot> methodTabs{};  ///< Only their widths count.
  float leastPicture = 0;
  float footer = 0;

  Panel panel = Panel::Steps;
  float step = 0;
  float usualStep = 0;
  float tallestStep = 0;

  bool has(ControlId id) const { return std::ranges::count(controls, id, &Control::id) > 0; }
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

  void place(ControlId controlId, Rect rect) { slots.push_back({controlId, rect}); }
  Rect of(ControlId controlId) const;
  /// Adds the places of the flow's controls, unless the flow itself has none.
  void adopt(const TextFlow& flow, Rect area);
};

TextWidths textWidthsFor(LayoutContext context);
Layout arrange(LayoutContext context, const Contents& contents);

// The parts of `arrange`. Each cuts what it needs off the rectangle.
void placeBars(Layout& layout, Rect& inside, LayoutContext context, const Contents& contents);
void placeHeader(Layout& layout, Rect& rest, LayoutContext context, const Contents& contents);
void placeTransport(Layout& layout, Rect& rest, LayoutContext context);

}  // namespace coinline
