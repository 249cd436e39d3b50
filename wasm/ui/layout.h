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

  bool isTouring = false;
  int codeLines = 0;

  /// Presenting leaves only the picture, the step and the transport.
  bool shows(Part part) const {
    if (part == Part::Steps && mode.needsStepPanel) return true;
    if (part == Part::Code && mode.hasProgram) return false;
    if (hasOwnMoves && (part == Part::Transport || part == Part::Code)) return false;
    if (isTouring && (part == Part::Input || part == Part::Question || part == Part::Code))
      return false;
    const bool isEssential = part == Part::Table || part == Part::Steps || part == Part::Transport;
    return parts.has(part) && (isEssential || !presenting);
  }
};

inline bool isWide(LayoutContext context) {
  return context.width >= (context.inShortWindow ? 560.0F : 640.0F);
}
inline bool hasPanels(LayoutContext context) {
  return context.shows(Part::Steps) || context.shows(Part::Code);
}
inline bool isSideBySide(LayoutContext context) {
  return isWide(context) && context.shows(Part::Table) && hasPanels(context);
}
inline bool isCompact(LayoutContext context) {
  return context.inShortWindow || context.width < 820;
}

/// As code-view.css sets the code.
inline constexpr float codeLineHeight = 18;
inline constexpr float codeColumnWidth = 520;
inline constexpr float leastWidthForCodeColumn = 1600;

/// On a large screen, code that would not fit under the step has a column of its own.
inline bool hasCodeColumn(LayoutContext context) {
  constexpr float allElse = 606;
  return context.width >= leastWidthForCodeColumn && isSideBySide(context) &&
         context.shows(Part::Steps) && context.shows(Part::Code) &&
         static_cast<float>(context.codeLines) * codeLineHeight + allElse > context.height;
}
inline float marginFor(LayoutContext context) { return isCompact(context) ? 8 : 16; }
inline float sideWidth(LayoutContext context) {
  if (context.mode.hasProgram) return std::round(std::min(context.width * 0.49F, 820.0F));
  const float most = hasCodeColumn(context) || (context.isTouring && !context.presenting)
                         ? 420
                         : std::max(480.0F, context.width * 0.32F);
  return std::round(std::clamp(context.width * (context.presenting ? 0.45F : 0.38F), 310.0F, most));
}

inline float pictureCardWidth(LayoutContext context) {
  const float side =
      isSideBySide(context) ? sideWidth(context) + (isCompact(context) ? smallGap : cardGap) : 0;
  return context.width - 2 * marginFor(context) - side -
         (hasCodeColumn(context) ? codeColumnWidth + cardGap : 0);
}

inline bool hasRowBesideQuestion(LayoutContext context) {
  return isSideBySide(context) && context.shows(Part::Question) && context.shows(Part::Input);
}

inline constexpr Point tourPadding{13, 8};
/// Back and Next stand in the tour's card, or on a small screen in the bar above it.
inline float tourButtonsWidth(LayoutContext context) { return isCompact(context) ? 0 : 184; }

/// The widths at which text is set, which must be known before its height can be.
struct TextWidths {
  PanelStyle step;
  float question = 0;  ///< Or the text of the tour, which takes its place.
  float editor = 0;
  float banner = 0;
  float footer = 0;
};

/// What there is to place, with the height of each part whose content decides it.
struct Contents {
  const Controls& controls;
  int fieldLines = 1;
  float question = 0;
  float note = 0;
  bool hasError = false;
  bool hasTriedRow = false;

  float editor = 0;
  float banner = 0;
  std::vector<Slot> methodTabs{};  ///< Only their widths count.
  std::size_t chosenMethod = 0;

  float counterWidth = 0;
  bool needsZoom = false;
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
  Rect modes{};
  Rect tourCard{};
  Rect question{};
  Rect editorCard{};
  Rect editor{};
  Rect bannerCard{};
  Rect banner{};
  Rect pictureCard{};
  Rect pictureTitle{};
  Rect footer{};
  Rect stepCard{};
  Rect step{};
  Rect tabsCard{};
  Rect variables{};
  Rect cost{};
  Rect progress{};  ///< Of a game, in place of the slider.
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

/// With less, the rarer buttons of the top bar go into its menu, and so does the offer of the tour.
inline constexpr float leastWidthWithoutMenu = 1000;

TextWidths textWidthsFor(LayoutContext context);
Layout arrange(LayoutContext context, const Contents& contents);

// The parts of `arrange`. Each cuts what it needs off the rectangle.
void placeBars(Layout& layout, Rect& inside, LayoutContext context, const Contents& contents);
void placeTopBar(Layout& layout, Rect& rest, LayoutContext context, const Contents& contents);
void placeQuestionAndRow(Layout& layout, Rect& rest, LayoutContext context,
                         const Contents& contents);
void placeTransport(Layout& layout, Rect& rest, LayoutContext context, const Contents& contents);

}  // namespace coinline
