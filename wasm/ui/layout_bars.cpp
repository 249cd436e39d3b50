#include "ui/layout_bars.h"

#include "lesson/control_ids.h"

namespace coinline {
namespace {

constexpr float orderWidth = 122;
constexpr float goToWidth = 250;

void placeZoom(Layout& layout, Rect& bar, LayoutContext context) {
  if (!context.shows(Part::Table)) return;
  const float each = bar.width < 340 ? 30 : 36;
  for (const ControlId id : {ids::fit, ids::zoomIn, ids::zoomOut})
    layout.slots.push_back({id, bar.cutRight(each, 3)});
}

/// The methods are tabs if they all fit, and else a menu. Returns what is left of the last bar.
Rect placeMethods(Layout& layout, Rect& inside, LayoutContext context, const Contents& contents) {
  const float mistakeWidth = contents.hasMistakes ? 100 : 0;
  float tabsWidth = 0;
  for (const Slot& tab : contents.methodTabs) tabsWidth += tab.rect.width;
  Rect bar = inside.cutTop(barHeight, 2);
  if (!contents.hasMistakes) placeZoom(layout, bar, context);
  if (tabsWidth + mistakeWidth + 4 > bar.width) {
    if (contents.hasMistakes) placeZoom(layout, bar, context);
    layout.slots.push_back({ids::method, bar.cutLeft(std::min(124.0F, bar.width * 0.57F), 3)});
    if (contents.hasMistakes)
      layout.slots.push_back({ids::mistake, bar.cutLeft(std::min(90.0F, bar.width), 3)});
    return bar;
  }
  for (const Slot& tab : contents.methodTabs)
    layout.slots.push_back({tab.id, bar.cutLeft(tab.rect.width)});
  bar.cutLeft(4);
  if (!contents.hasMistakes) return bar;
  layout.slots.push_back({ids::mistake, bar.cutRight(mistakeWidth)});
  inside.cutTop(4);
  bar = inside.cutTop(barHeight - 2);
  placeZoom(layout, bar, context);
  return bar;
}

void placeModeSettings(Layout& layout, Rect& inside, LayoutContext context) {
  Rect bar = inside.cutTop(barHeight, 4);
  const bool hasTwoBars = bar.width < 470;
  const float each = hasTwoBars ? (bar.width - 4) / 2 : 134;
  for (const ControlId id : context.mode.menus) layout.slots.push_back({id, bar.cutLeft(each, 4)});
  if (hasTwoBars) bar = inside.cutTop(barHeight, 2);
  placeZoom(layout, bar, context);
  if (context.shows(Part::Table)) layout.slots.push_back({context.mode.toggle, bar.cutLeft(70)});
}

}  // namespace

void placeBars(Layout& layout, Rect& inside, LayoutContext context, const Contents& contents) {
  const bool hasMethods = context.shows(Part::Methods) && !contents.methodTabs.empty();
  if (context.hasOwnMoves) {
    placeModeSettings(layout, inside, context);
    return;
  }
  Rect bar =
      hasMethods ? placeMethods(layout, inside, context, contents) : inside.cutTop(barHeight, 2);
  if (!hasMethods) placeZoom(layout, bar, context);
  if (hasMethods && contents.hasOrder && bar.width >= orderWidth)
    layout.slots.push_back({ids::order, bar.cutLeft(orderWidth)});
  if (!contents.isMap || !context.shows(Part::Table)) return;
  if (bar.width < goToWidth) bar = inside.cutTop(barHeight + 2).inset(0, 1);
  bar = bar.cutLeft(std::min(bar.width, goToWidth));
  layout.slots.push_back({ids::go, bar.cutRight(48, 4)});
  layout.slots.push_back({ids::cell, bar});
}

}  // namespace coinline
