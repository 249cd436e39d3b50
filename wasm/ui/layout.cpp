#include "layout.h"

#include <algorithm>
#include <cmath>

namespace coinline {
namespace {

constexpr float buttonHeight = 40;
constexpr float fieldLineHeight = 20;
constexpr float smallGap = 8;
constexpr float cardGap = 12;

bool isSideBySide(Room room) { return room.width >= (room.inShortWindow ? 560.0F : 820.0F); }
bool isCompact(Room room) { return room.inShortWindow || !isSideBySide(room); }
float marginFor(Room room) { return isCompact(room) ? 8 : 16; }
float sideWidth(Room room) { return std::round(std::clamp(room.width * 0.38F, 310.0F, 480.0F)); }

Point paddingFor(Room room) {
  if (!isSideBySide(room)) return {2, 0};
  return isCompact(room) ? Point{12, 8} : Point{20, 15};
}

void placeHeader(Layout& layout, Rect& rest, Room room, const Contents& contents) {
  const float fieldHeight =
      buttonHeight + fieldLineHeight * static_cast<float>(contents.fieldLines - 1);
  Rect row = rest.cutTop(fieldHeight, 4);
  const auto atTop = [](Rect column) { return column.cutTop(buttonHeight); };
  if (room.width >= 700) layout.title = atTop(row.cutLeft(116));

  const bool hasWords = room.width >= 520;
  row.width = std::min(row.width, 900.0F);
  layout.slots.push_back({"random", atTop(row.cutRight(hasWords ? 88 : 42, 6))});
  layout.slots.push_back({"examples", atTop(row.cutRight(hasWords ? 112 : 42, 6))});
  layout.slots.push_back({"row", row});

  const auto underField = [&](Rect strip) {
    strip.cutLeft(row.x - strip.x);
    return strip;
  };
  layout.slots.push_back({"note", underField(rest.cutTop(std::max(contents.note, 18.0F), 6))});
  if (!contents.offersReadings) return;
  Rect readings = underField(rest.cutTop(36, smallGap));
  const float each = std::min(200.0F, (readings.width - smallGap) / 2);
  layout.slots.push_back({"as-list", readings.cutLeft(each, smallGap)});
  layout.slots.push_back({"as-judge", readings.cutLeft(each)});
}

void placeStepButtons(Layout& layout, Rect row) {
  constexpr float gap = 4;
  const float each = std::min(56.0F, std::floor((row.width - 6 * gap) / 7.8F));
  for (const auto* id : {"first", "previous-diagonal", "previous"})
    layout.slots.push_back({id, row.cutLeft(each, gap)});
  for (const auto* id : {"last", "next-diagonal", "next"})
    layout.slots.push_back({id, row.cutRight(each, gap)});
  layout.slots.push_back({"play", row});
}

void placeTransport(Layout& layout, Rect& rest, Room room) {
  const float gap = isCompact(room) ? 6 : 14;
  const bool oneRow = room.width >= 700 || isSideBySide(room);
  Rect row = rest.cutBottom(44, oneRow ? gap : 4);
  placeStepButtons(layout, oneRow ? row.cutLeft(isCompact(room) ? 310 : 370, smallGap) : row);
  if (!oneRow) row = rest.cutBottom(36, 6);
  layout.slots.push_back({"speed", row.cutRight(70, 4)});
  if (row.width >= 420) layout.counter = row.cutRight(104);
  layout.slots.push_back({"scrubber", row});
}

void placeTable(Layout& layout, Rect card, bool compact) {
  layout.tableCard = card;
  Rect inside = compact ? card.inset(6, 6) : card.inset(12, 10);
  Rect bar = inside.cutTop(compact ? 28 : 32);
  layout.slots.push_back({"fit", bar.cutRight(44, 4)});
  layout.slots.push_back({"zoom-in", bar.cutRight(36, 4)});
  layout.slots.push_back({"zoom-out", bar.cutRight(36, 4)});
  layout.tableTitle = bar.inset(8, 0);
  layout.slots.push_back({"table", inside});
}

/// Returns the height that the cards need.
float placeSideBySide(Layout& layout, Rect rest, Room room, const Contents& contents) {
  const Point padding = paddingFor(room);
  Rect side = rest.cutRight(sideWidth(room), isCompact(room) ? smallGap : cardGap);
  placeTable(layout, rest, isCompact(room));
  const float stepHeight = std::max(contents.step, contents.usualStep) + 2 * padding.y;
  const float ruleHeight = contents.rule + 2 * padding.y - 4;
  if (stepHeight + cardGap + ruleHeight <= side.height) {
    layout.ruleCard = side.cutBottom(ruleHeight, cardGap);
    layout.rule = layout.ruleCard.inset(padding.x, padding.y - 2);
  }
  layout.stepCard = side;
  layout.step = side.inset(padding.x, padding.y);
  return contents.tallestStep + 2 * padding.y + (isCompact(room) ? 0.0F : 40.0F);
}

float placeStacked(Layout& layout, Rect rest, Room room, const Contents& contents) {
  constexpr float leastTable = 236;
  layout.step = rest.cutBottom(contents.tallestStep, 6).inset(paddingFor(room).x, 0);
  placeTable(layout, rest, true);
  return contents.tallestStep + 6 + leastTable;
}

}  // namespace

Rect Layout::of(std::string_view controlId) const {
  const auto slot = std::ranges::find(slots, controlId, &Slot::id);
  return slot == slots.end() ? Rect{} : slot->rect;
}

PanelStyle panelStyleFor(Room room) {
  const float outer = isSideBySide(room) ? sideWidth(room) : room.width - 2 * marginFor(room);
  return {.width = outer - 2 * paddingFor(room).x, .compact = isCompact(room)};
}

Layout arrange(Room room, const Contents& contents) {
  Layout layout;
  Rect rest = Rect{0, 0, room.width, room.height}.inset(marginFor(room), isCompact(room) ? 8 : 14);
  placeHeader(layout, rest, room, contents);
  placeTransport(layout, rest, room);
  const float needed = isSideBySide(room) ? placeSideBySide(layout, rest, room, contents)
                                          : placeStacked(layout, rest, room, contents);
  layout.leastHeight = std::round(room.height - rest.height + needed);
  return layout;
}

}  // namespace coinline
