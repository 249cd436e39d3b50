#include "layout.h"

#include <algorithm>
#include <cmath>

#include "layout_bars.h"
#include "layout_edges.h"

namespace coinline {
namespace {

constexpr float bannerButtonWidth = 176;
constexpr Point bannerPadding{12, 8};

bool hasButtonsBesideBanner(Room room) { return pictureCardWidth(room) >= 560; }

Point paddingFor(Room room) {
  if (!isSideBySide(room)) return {2, 0};
  return isCompact(room) ? Point{12, 8} : Point{20, 15};
}

void placeBanner(Layout& layout, Rect& column, Room room, const Contents& contents) {
  if (contents.editor > 0) {
    layout.editorCard = column.cutTop(contents.editor + 2 * bannerPadding.y + 4, 6);
    layout.editor = layout.editorCard.inset(bannerPadding.x, bannerPadding.y + 2);
  }
  if (contents.banner == 0) return;
  const bool beside = hasButtonsBesideBanner(room);
  const auto count = static_cast<float>(contents.bannerButtons.size());
  const float buttons = (beside ? count : std::min(count, 1.0F)) * (barHeight + 4);
  const float height = beside ? std::max(contents.banner, buttons - 4) : contents.banner + buttons;
  layout.bannerCard = column.cutTop(height + 2 * bannerPadding.y, 6);
  layout.banner = layout.bannerCard.inset(bannerPadding.x, bannerPadding.y);
  Rect place =
      beside ? layout.banner.cutRight(bannerButtonWidth) : layout.banner.cutBottom(barHeight);
  const float each =
      std::min(bannerButtonWidth + 20, (place.width - 4 * (count - 1)) / std::max(count, 1.0F));
  for (const std::string& id : contents.bannerButtons) {
    layout.slots.push_back({id, beside ? place.cutTop(barHeight, 4) : place.cutLeft(each, 4)});
  }
}

/// Returns the height that the column needs.
float placePicture(Layout& layout, Rect column, Room room, const Contents& contents) {
  const float height = column.height;
  placeBanner(layout, column, room, contents);
  layout.pictureCard = column;
  Rect inside = isCompact(room) ? column.inset(6, 6) : column.inset(12, 10);
  if (!room.presenting) placeBars(layout, inside, room, contents);
  if (!room.shows(Part::Table)) return height - inside.height;
  if (contents.footer > 0) layout.footer = inside.cutBottom(contents.footer, 2).inset(4, 0);
  layout.slots.push_back({"picture", inside});
  layout.slots.push_back({"switch", Rect::around(inside.centre() + Point{0, 44}, 200, 36)});
  return height - inside.height + contents.leastPicture;
}

/// The panel that is open, among those that have a tab.
Panel openPanelOf(Room room, Panel wanted, bool withStep) {
  if (!room.shows(Part::Code)) return Panel::Steps;
  return !withStep && wanted == Panel::Steps ? Panel::Code : wanted;
}

/// On a narrow screen the picture's bar has no room for the order menu.
bool lacksOrder(const Layout& layout, Room room, const Contents& contents) {
  return contents.hasOrder && room.shows(Part::Methods) && layout.of("order").width == 0;
}

float tabsHeight(Room room) {
  const bool mayHoldOrder = room.shows(Part::Methods) && room.mode != Mode::Play;
  return room.shows(Part::Code) || mayHoldOrder ? barHeight + 2 : 0;
}

float panelHeight(Room room, const Contents& contents) {
  constexpr float codeAlone = 240;
  return tabsHeight(room) + (room.shows(Part::Steps) ? contents.tallestStep : codeAlone);
}

/// Tabs, and under them whichever panel is open.
void placeTabs(Layout& layout, Rect inside, Room room, const Contents& contents, bool withStep) {
  layout.openPanel = openPanelOf(room, contents.panel, withStep);
  Rect bar = tabsHeight(room) > 0 ? inside.cutTop(barHeight - 2, 4) : Rect{};
  if (room.shows(Part::Code)) {
    if (withStep) layout.slots.push_back({"show-step", bar.cutLeft(42)});
    layout.slots.push_back({"show-code", bar.cutLeft(46)});
    layout.slots.push_back({"show-cost", bar.cutLeft(42)});
  }
  if (layout.openPanel == Panel::Code) {
    layout.slots.push_back({"copy", bar.cutRight(58, 3)});
    layout.slots.push_back({"language", bar.cutRight(std::min(104.0F, bar.width), 3)});
    layout.variables = inside.cutBottom(20, 2);
    layout.slots.push_back({"code", inside});
    return;
  }
  (layout.openPanel == Panel::Steps ? layout.step : layout.cost) = inside;
  if (lacksOrder(layout, room, contents)) layout.slots.push_back({"order", bar.cutRight(122)});
}

/// Returns the height that the column needs.
float placeSide(Layout& layout, Rect side, Room room, const Contents& contents) {
  constexpr float leastTabsCard = 150;
  const Point padding = paddingFor(room);
  const bool hasBoth = room.shows(Part::Steps) && room.shows(Part::Code);
  const bool splits = hasBoth && !lacksOrder(layout, room, contents) &&
                      contents.tallestStep + 2 * padding.y + cardGap + leastTabsCard <= side.height;
  if (splits) {
    layout.stepCard =
        side.cutTop(std::max(contents.step, contents.usualStep) + 2 * padding.y, cardGap);
    layout.step = layout.stepCard.inset(padding.x, padding.y);
  }
  layout.tabsCard = side;
  placeTabs(layout, side.inset(padding.x, tabsHeight(room) > 0 ? 8 : padding.y), room, contents,
            !splits && room.shows(Part::Steps));
  return panelHeight(room, contents) + 2 * padding.y;
}

float placeSideBySide(Layout& layout, Rect rest, Room room, const Contents& contents) {
  const float picture =
      placePicture(layout, Rect(rest).cutLeft(pictureCardWidth(room)), room, contents);
  return std::max(picture, placeSide(layout, rest.cutRight(sideWidth(room)), room, contents));
}

float placeStacked(Layout& layout, Rect rest, Room room, const Contents& contents) {
  const float panel = hasPanels(room) ? panelHeight(room, contents) + 4 : 0;
  float above = 0;
  if (room.shows(Part::Table)) {
    above = placePicture(layout, rest.cutTop(rest.height - panel), room, contents);
  } else if (room.shows(Part::Methods)) {
    above = placePicture(layout, rest, room, contents);
    layout.pictureCard.cutBottom(rest.height - above);
    rest.cutTop(above);
  } else {
    const float height = rest.height;
    placeBanner(layout, rest, room, contents);
    above = height - rest.height;
  }
  rest.cutTop(4);
  if (hasPanels(room))
    placeTabs(layout, rest.inset(paddingFor(room).x, 0), room, contents, room.shows(Part::Steps));
  return above + panel;
}

}  // namespace

Rect Layout::of(std::string_view controlId) const {
  const auto slot = std::ranges::find(slots, controlId, &Slot::id);
  return slot == slots.end() ? Rect{} : slot->rect;
}

void Layout::adopt(const Sheet& sheet, Rect place) {
  if (place.width == 0) return;
  for (const auto& [id, rect] : sheet.slots())
    slots.push_back({id, {place.x + rect.x, place.y + rect.y, rect.width, rect.height}});
}

Measures measuresFor(Room room) {
  const float card = pictureCardWidth(room);
  const float panel = isSideBySide(room) ? sideWidth(room) : card;
  return {.step = {.width = panel - 2 * paddingFor(room).x, .compact = isCompact(room)},
          .editor = card - 2 * bannerPadding.x,
          .banner = card - 2 * bannerPadding.x -
                    (hasButtonsBesideBanner(room) ? bannerButtonWidth + smallGap : 0),
          .footer = card - 32};
}

Layout arrange(Room room, const Contents& contents) {
  Layout layout;
  Rect rest = Rect{0, 0, room.width, room.height}.inset(marginFor(room), isCompact(room) ? 8 : 14);
  placeHeader(layout, rest, room, contents);
  const float heightAbove = rest.height;
  placeTransport(layout, rest, room);
  if (rest.height < heightAbove) layout.dockHeight = std::floor(room.height - rest.bottom() - 1);
  const float needed = isSideBySide(room) ? placeSideBySide(layout, rest, room, contents)
                                          : placeStacked(layout, rest, room, contents);
  layout.leastHeight = std::round(room.height - rest.height + needed);
  return layout;
}

}  // namespace coinline
