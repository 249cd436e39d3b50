// The space that the screen has, and the broad shape that it takes there.
#pragma once

#include "lesson/modes/mode_view.h"

namespace coinline {

inline constexpr float smallGap = 8;
inline constexpr float cardGap = 12;
inline constexpr float barHeight = 30;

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

}  // namespace coinline
