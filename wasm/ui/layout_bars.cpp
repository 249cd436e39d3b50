// The bars of controls along the top of the picture's card.
#include "lesson/control_ids.h"
#include "ui/layout.h"

namespace coinline {
namespace {

constexpr float fieldWidth = 230;
constexpr float plainMenuWidth = 68;
constexpr std::size_t mostTabs = 4;
/// One or two tabs beside a menu would look like all that there is.
constexpr std::size_t leastTabs = 3;

void placeZoom(Layout& layout, Rect& bar, const Contents& contents) {
  if (!contents.needsZoom) return;
  for (const ControlId id : {ids::fit, ids::zoomIn, ids::zoomOut})
    layout.place(id, bar.cutRight(bar.width < 340 ? 28 : 34, 3));
}

/// The first methods are tabs, as far as they fit. The menu has the rest.
void placeMethods(Layout& layout, Rect& bar, const Contents& contents) {
  const std::vector<Slot>& tabs = contents.methodTabs;
  const bool needsMenu = tabs.size() > leastTabs || contents.has(ids::order);
  // The menu's button names the method that is chosen in it.
  const float widestMenu = std::max(plainMenuWidth, tabs[contents.chosenMethod].rect.width + 12);
  float room = bar.width - (needsMenu ? widestMenu : 0);
  std::size_t fitting = 0;
  for (; fitting < std::min(tabs.size(), mostTabs) && tabs[fitting].rect.width <= room; ++fitting)
    room -= tabs[fitting].rect.width;
  if (fitting < leastTabs) fitting = 0;
  for (std::size_t index = 0; index < fitting; ++index)
    layout.place(tabs[index].id, bar.cutLeft(tabs[index].rect.width));
  const float menu = contents.chosenMethod < fitting ? plainMenuWidth : widestMenu;
  if (needsMenu || fitting == 0)
    layout.place(ids::methodMenu, bar.cutLeft(std::min(menu, bar.width), 4));
}

void placeModeSettings(Layout& layout, Rect& inside, LayoutContext context,
                       const Contents& contents) {
  Rect bar = inside.cutTop(barHeight, 4);
  const bool hasTwoBars = bar.width < (contents.needsZoom ? 560.0F : 330.0F);
  const float each = hasTwoBars ? bar.width / 2 - 2 : std::min(156.0F, bar.width * 0.35F);
  for (const ControlId id : context.mode.menus) {
    if (contents.has(id)) layout.place(id, bar.cutLeft(each, 4));
  }
  if (hasTwoBars) bar = inside.cutTop(barHeight, 2);
  if (context.shows(Part::Table))
    layout.place(context.mode.toggle, bar.cutRight(std::min(124.0F, bar.width), 6));
  placeZoom(layout, bar, contents);
}

}  // namespace

void placeBars(Layout& layout, Rect& inside, LayoutContext context, const Contents& contents) {
  if (context.hasOwnMoves && !context.isTouring) {
    placeModeSettings(layout, inside, context, contents);
    return;
  }
  if (context.mode.hasProgram) {
    layout.pictureTitle = inside.cutTop(barHeight, 2);
    placeZoom(layout, layout.pictureTitle, contents);
    return;
  }
  const bool hasMethods = context.shows(Part::Methods) && !contents.methodTabs.empty();
  const bool hasField = contents.has(context.mode.field) && context.shows(Part::Table);
  if (!hasMethods && !hasField && !contents.needsZoom) return;

  Rect bar = inside.cutTop(barHeight, 2);
  if (hasMethods && contents.has(ids::mistake))
    layout.place(ids::mistake, bar.cutRight(bar.width < 340 ? 80 : 92, 6));
  placeZoom(layout, bar, contents);
  if (hasMethods) placeMethods(layout, bar, contents);
  if (!hasField) return;
  if (bar.width < fieldWidth) bar = inside.cutTop(barHeight + 2).inset(0, 1);
  bar = bar.cutLeft(std::min(bar.width, fieldWidth));
  layout.place(context.mode.fieldButton, bar.cutRight(48, 4));
  layout.place(context.mode.field, bar);
}

}  // namespace coinline
