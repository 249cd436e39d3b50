#include "layout_edges.h"

#include <algorithm>
#include <cmath>

namespace coinline {
namespace {

constexpr float buttonHeight = 40;
constexpr float fieldLineHeight = 20;

constexpr float modesWidth = 292;

void placeModes(Layout& layout, Rect row) {
  constexpr float gap = 3;
  const float each = (row.width + gap) / modeNames.size() - gap;
  for (const std::string_view name : modeNames)
    layout.slots.push_back({"mode-" + std::string(name), row.cutLeft(each, gap)});
}

bool hasModesInRow(Room room) { return room.width >= 1180 && room.shows(Part::Input); }

/// Returns the field.
Rect placeRow(Layout& layout, Rect row, Room room) {
  const auto atTop = [](Rect column) { return column.cutTop(buttonHeight); };
  const auto button = [&](const char* id, float width) {
    layout.slots.push_back({id, atTop(row.cutRight(width, 5))});
  };
  constexpr float icon = 38;
  if (room.width >= 700) layout.title = atTop(row.cutLeft(116));
  // On a phone, Open and Present are in the Share dialog, and the language is beside the modes.
  const bool hasAll = room.width >= 480;
  const bool hasWords = room.width >= 900;
  if (hasAll) button("present", hasWords ? 84 : icon);
  button("share", hasWords ? 74 : icon);
  if (hasAll) button("tongue", hasWords ? 46 : icon);
  if (hasWords) row.cutRight(12);
  if (room.shows(Part::Methods) && hasModesInRow(room))
    placeModes(layout, atTop(row.cutRight(modesWidth, 17)));
  row.width = std::min(row.width, 900.0F);
  if (hasAll) button("open", hasWords ? 70 : icon);
  button("random", room.width >= 600 ? 88 : icon);
  button("examples", room.width >= 600 ? 112 : icon);
  layout.slots.push_back({"row", row});
  return row;
}

/// They reach into the gap under the note, so that the picture holds still when they appear.
void placeUndo(Layout& layout, Rect& note) {
  constexpr float width = 34;
  Rect strip = note.cutRight(2 * (width + 3), 3);
  strip = {strip.x + 3, strip.y - 2, strip.width, 24};
  for (const auto* id : {"undo", "redo"}) layout.slots.push_back({id, strip.cutLeft(width, 3)});
}

void placeGameTransport(Layout& layout, Rect row, Room room) {
  constexpr float gap = 6;
  if (room.presenting) layout.slots.push_back({"exit", row.cutRight(56, gap)});
  const float each = (row.width - 2 * gap) / 3;
  for (const auto* id : {"take-back", "next-move", "new-game"})
    layout.slots.push_back({id, row.cutLeft(each, gap)});
}

void placeStepButtons(Layout& layout, Rect row) {
  constexpr float gap = 4;
  const float each = std::min(56.0F, std::floor((row.width - 6 * gap) / 7.8F));
  for (const auto* id : {"first", "previous-pass", "previous"})
    layout.slots.push_back({id, row.cutLeft(each, gap)});
  for (const auto* id : {"last", "next-pass", "next"})
    layout.slots.push_back({id, row.cutRight(each, gap)});
  layout.slots.push_back({"play", row});
}

}  // namespace

void placeHeader(Layout& layout, Rect& rest, Room room, const Contents& contents) {
  const float fieldHeight =
      buttonHeight + fieldLineHeight * static_cast<float>(contents.fieldLines - 1);
  const Rect row =
      room.shows(Part::Input) ? placeRow(layout, rest.cutTop(fieldHeight, 4), room) : rest;
  const auto underField = [&](Rect strip) {
    strip.cutLeft(row.x - strip.x);
    return strip;
  };
  // A message shows even where the field does not.
  // Without the field, only "Try" replaces the row, and that too needs its way back.
  const bool hasUndo = contents.hasUndo && (room.shows(Part::Input) || contents.hasTriedRow);
  const bool hasNote = room.shows(Part::Input) || contents.hasError || hasUndo;
  const bool hasModes = room.shows(Part::Methods) && !hasModesInRow(room);
  const bool sharesStrip = hasNote && hasModes && room.width >= 640;
  if (hasNote) {
    Rect note = underField(rest.cutTop(std::max(contents.note, sharesStrip ? barHeight : 18), 6));
    if (sharesStrip) placeModes(layout, note.cutRight(modesWidth, smallGap).cutTop(barHeight));
    if (hasUndo) placeUndo(layout, note);
    if (room.shows(Part::Input) || contents.hasError) layout.slots.push_back({"note", note});
  }
  if (hasModes && !sharesStrip) {
    Rect strip = rest.cutTop(barHeight, 6);
    if (room.shows(Part::Input) && layout.of("tongue").width == 0)
      layout.slots.push_back({"tongue", strip.cutRight(38, 8)});
    placeModes(layout, room.width >= 640 ? strip.cutLeft(modesWidth) : strip);
  }
  if (contents.offersGames) {
    Rect games = underField(rest.cutTop(36, smallGap));
    layout.slots.push_back({"game", games.cutLeft(std::min(games.width, 380.0F))});
  }
  if (!contents.offersReadings) return;
  Rect readings = underField(rest.cutTop(36, smallGap));
  const float each = std::min(200.0F, (readings.width - smallGap) / 2);
  layout.slots.push_back({"as-list", readings.cutLeft(each, smallGap)});
  layout.slots.push_back({"as-judge", readings.cutLeft(each)});
}

void placeTransport(Layout& layout, Rect& rest, Room room) {
  if (room.mode == Mode::Play && isCompact(room)) {
    placeGameTransport(layout, rest.cutBottom(36, 6), room);
    return;
  }
  if (!room.shows(Part::Transport)) {
    if (room.presenting)
      layout.slots.push_back({"exit", rest.cutBottom(barHeight, 6).cutRight(70)});
    return;
  }
  const float gap = isCompact(room) ? 6 : 14;
  const bool oneRow = room.width >= 700 || isWide(room);
  Rect row = rest.cutBottom(44, oneRow ? gap : 4);
  placeStepButtons(
      layout, oneRow ? row.cutLeft(isCompact(room) || room.presenting ? 310 : 370, smallGap) : row);
  if (!oneRow) row = rest.cutBottom(36, 6);
  layout.slots.push_back({room.presenting ? "exit" : "speed", row.cutRight(70, 4)});
  if (row.width >= 420) layout.counter = row.cutRight(104);
  layout.slots.push_back({"scrubber", row});
}

}  // namespace coinline
