// The space that the screen has, and the broad shape that it takes there.
#pragma once

#include <algorithm>
#include <cmath>

#include "lesson.h"

namespace coinline {

inline constexpr float smallGap = 8;
inline constexpr float cardGap = 12;
inline constexpr float barHeight = 30;

struct Room {
  float width = 0;
  float height = 0;
  bool inShortWindow = false;  ///< As on a phone held sideways.
  Parts parts{};
  bool presenting = false;
  Mode mode = Mode::Watch;

  /// Presenting leaves only the picture, the step and the transport.
  /// A quiz and a game have their controls in the step panel, and a game has no steps and no code.
  bool shows(Part part) const {
    if (part == Part::Steps && (mode == Mode::Predict || mode == Mode::Play)) return true;
    if (mode == Mode::Play && (part == Part::Transport || part == Part::Code)) return false;
    const bool isEssential = part == Part::Table || part == Part::Steps || part == Part::Transport;
    return parts.has(part) && (isEssential || !presenting);
  }
};

inline bool isWide(Room room) { return room.width >= (room.inShortWindow ? 560.0F : 820.0F); }
inline bool hasPanels(Room room) { return room.shows(Part::Steps) || room.shows(Part::Code); }
inline bool isSideBySide(Room room) {
  return isWide(room) && room.shows(Part::Table) && hasPanels(room);
}
inline bool isCompact(Room room) { return room.inShortWindow || !isWide(room); }
inline float marginFor(Room room) { return isCompact(room) ? 8 : 16; }
inline float sideWidth(Room room) {
  return std::round(std::clamp(room.width * (room.presenting ? 0.45F : 0.38F), 310.0F, 480.0F));
}

inline float pictureCardWidth(Room room) {
  const float side =
      isSideBySide(room) ? sideWidth(room) + (isCompact(room) ? smallGap : cardGap) : 0;
  return room.width - 2 * marginFor(room) - side;
}

}  // namespace coinline
