// The bars of controls along the top of the picture's card.
#include "lesson/control_ids.h"
#include "ui/layout.h"

namespace coinline {
namespace {

constexpr float orderWidth = 122;
constexpr float fieldWidth = 250;

void placeZoom(Layout& layout, Rect& bar, LayoutContext context) {
  if (!context.shows(Part::Table)) return;
  const float each = bar.width < 340 ? 30 : 36;
  for (const ControlId id : {ids::fit, ids::zoomIn, ids::zoomOut})
    layout.place(id, bar.cutRight(each, 3));
}

/// The methods are tabs if they all fit, and else a menu. Returns what is left of the last bar.
Rect placeMethods(Layout& layout, Rect& inside, LayoutContext context, const Contents& contents) {
  const bool hasMistakes = contents.has(ids::mistake);
  const float mistakeWidth = hasMistakes ? 100 : 0;
  float tabsWidth = 0;
  for (const Slot& tab : contents.methodTabs) tabsWidth += tab.rect.width;
  Rect bar = inside.cutTop(barHeight, 2);
  if (!hasMistakes) placeZoom(layout, bar, context);
  if (tabsWidth + mistakeWidth + 4 > bar.width) {
    if (hasMistakes) placeZoom(layout, bar, context);
    layout.place(ids::method, bar.cutLeft(std::min(124.0F, bar.width * 0.57F), 3));
    if (hasMistakes) layout.place(ids::mistake, bar.cutLeft(std::min(90.0F, bar.width), 3));
    return bar;
  }
  for (const Slot& tab : contents.methodTabs) layout.place(tab.id, bar.cutLeft(tab.rect.width));
  bar.cutLeft(4);
  if (!hasMistakes) return bar;
  layout.place(ids::mistake, bar.cutRight(mistakeWidth));
  inside.cutTop(4);
  bar = inside.cutTop(barHeight - 2);
  placeZoom(layout, bar, context);
  return bar;
}

void placeModeSettings(Layout& layout, Rect& inside, LayoutContext context) {
  Rect bar = inside.cutTop(barHeight, 4);
  const bool hasTwoBars = bar.width < 470;
  const float each = hasTwoBars ? (bar.width - 4) / 2 : 134;
  for (const ControlId id : context.mode.menus) layout.place(id, bar.cutLeft(each, 4));
  if (hasTwoBars) bar = inside.cutTop(barHeight, 2);
  placeZoom(layout, bar, context);
  if (context.shows(Part::Table)) layout.place(context.mode.toggle, bar.cutLeft(70));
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
  if (hasMethods && contents.has(ids::order) && bar.width >= orderWidth)
    layout.place(ids::order, bar.cutLeft(orderWidth));
  if (!contents.has(context.mode.field) || !context.shows(Part::Table)) return;
  if (bar.width < fieldWidth) bar = inside.cutTop(barHeight + 2).inset(0, 1);
  bar = bar.cutLeft(std::min(bar.width, fieldWidth));
  layout.place(context.mode.fieldButton, bar.cutRight(48, 4));
  layout.place(context.mode.field, bar);
}

}  // namespace coinline
