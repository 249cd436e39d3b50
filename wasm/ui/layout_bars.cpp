#include "layout_bars.h"

#include <algorithm>

namespace coinline {
namespace {

constexpr float orderWidth = 122;
constexpr float goToWidth = 250;

void placeZoom(Layout& layout, Rect& bar, Room room) {
  if (!room.shows(Part::Table)) return;
  const float each = bar.width < 340 ? 30 : 36;
  for (const auto* id : {"fit", "zoom-in", "zoom-out"})
    layout.slots.push_back({id, bar.cutRight(each, 3)});
}

/// The methods are tabs if they all fit, and else a menu. Returns what is left of the last bar.
Rect placeMethods(Layout& layout, Rect& inside, Room room, const Contents& contents) {
  const float mistakeWidth = contents.hasMistakes ? 100 : 0;
  float tabsWidth = 0;
  for (const Slot& tab : contents.methodTabs) tabsWidth += tab.rect.width;
  Rect bar = inside.cutTop(barHeight, 2);
  if (!contents.hasMistakes) placeZoom(layout, bar, room);
  if (tabsWidth + mistakeWidth + 4 > bar.width) {
    if (contents.hasMistakes) placeZoom(layout, bar, room);
    layout.slots.push_back({"method", bar.cutLeft(std::min(124.0F, bar.width * 0.57F), 3)});
    if (contents.hasMistakes)
      layout.slots.push_back({"mistake", bar.cutLeft(std::min(90.0F, bar.width), 3)});
    return bar;
  }
  for (const Slot& tab : contents.methodTabs)
    layout.slots.push_back({tab.id, bar.cutLeft(tab.rect.width)});
  bar.cutLeft(4);
  if (!contents.hasMistakes) return bar;
  layout.slots.push_back({"mistake", bar.cutRight(mistakeWidth)});
  inside.cutTop(4);
  bar = inside.cutTop(barHeight - 2);
  placeZoom(layout, bar, room);
  return bar;
}

void placeGameSettings(Layout& layout, Rect& inside, Room room) {
  Rect bar = inside.cutTop(barHeight, 4);
  const bool hasTwoBars = bar.width < 470;
  const float each = hasTwoBars ? (bar.width - 4) / 2 : 134;
  for (const auto* id : {"opponent", "side"}) layout.slots.push_back({id, bar.cutLeft(each, 4)});
  if (hasTwoBars) bar = inside.cutTop(barHeight, 2);
  placeZoom(layout, bar, room);
  if (room.shows(Part::Table)) layout.slots.push_back({"peek", bar.cutLeft(70)});
}

}  // namespace

void placeBars(Layout& layout, Rect& inside, Room room, const Contents& contents) {
  const bool hasMethods = room.shows(Part::Methods) && !contents.methodTabs.empty();
  if (room.mode == Mode::Play) {
    placeGameSettings(layout, inside, room);
    return;
  }
  Rect bar =
      hasMethods ? placeMethods(layout, inside, room, contents) : inside.cutTop(barHeight, 2);
  if (!hasMethods) placeZoom(layout, bar, room);
  if (hasMethods && contents.hasOrder && bar.width >= orderWidth)
    layout.slots.push_back({"order", bar.cutLeft(orderWidth)});
  if (!contents.isMap || !room.shows(Part::Table)) return;
  if (bar.width < goToWidth) bar = inside.cutTop(barHeight + 2).inset(0, 1);
  bar = bar.cutLeft(std::min(bar.width, goToWidth));
  layout.slots.push_back({"go", bar.cutRight(48, 4)});
  layout.slots.push_back({"cell", bar});
}

}  // namespace coinline
