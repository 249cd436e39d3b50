#include "ui/layout.h"

#include "lesson/control_ids.h"

namespace coinline {
namespace {

constexpr float bannerButtonWidth = 176;
constexpr Point bannerPadding{12, 8};
constexpr float leastProgramHeight = 200;

bool hasButtonsBesideBanner(LayoutContext context) { return pictureCardWidth(context) >= 560; }

Point paddingFor(LayoutContext context) {
  if (!isSideBySide(context)) return {2, 0};
  return isCompact(context) ? Point{12, 8} : Point{18, 13};
}

void placeBanner(Layout& layout, Rect& column, LayoutContext context, const Contents& contents) {
  if (contents.editor > 0 && !context.mode.hasProgram) {
    layout.editorCard = column.cutTop(contents.editor + 2 * bannerPadding.y + 4, 6);
    layout.editor = layout.editorCard.inset(bannerPadding.x, bannerPadding.y + 2);
  }
  if (contents.banner == 0) return;
  const bool beside = hasButtonsBesideBanner(context);
  std::vector bannerButtons{ids::restart, ids::firstWrong, ids::counterexample};
  std::erase_if(bannerButtons, [&](ControlId id) { return !contents.has(id); });
  const auto count = static_cast<float>(bannerButtons.size());
  const float buttons = (beside ? count : std::min(count, 1.0F)) * (barHeight + 4);
  const float height = beside ? std::max(contents.banner, buttons - 4) : contents.banner + buttons;
  layout.bannerCard = column.cutTop(height + 2 * bannerPadding.y, 6);
  layout.banner = layout.bannerCard.inset(bannerPadding.x, bannerPadding.y);
  Rect place =
      beside ? layout.banner.cutRight(bannerButtonWidth) : layout.banner.cutBottom(barHeight);
  const float each =
      std::min(bannerButtonWidth + 20, (place.width - 4 * (count - 1)) / std::max(count, 1.0F));
  for (const ControlId id : bannerButtons)
    layout.place(id, beside ? place.cutTop(barHeight, 4) : place.cutLeft(each, 4));
}

/// Returns the height that the column needs.
float placePicture(Layout& layout, Rect column, LayoutContext context, const Contents& contents) {
  const float height = column.height;
  placeBanner(layout, column, context, contents);
  layout.pictureCard = column;
  Rect inside = isCompact(context) ? column.inset(6, 6) : column.inset(12, 10);
  if (!context.presenting) placeBars(layout, inside, context, contents);
  if (!context.shows(Part::Table)) return height - inside.height;
  if (contents.footer > 0) layout.footer = inside.cutBottom(contents.footer, 2).inset(4, 0);
  layout.place(ids::picture, inside);
  layout.place(ids::fallback, Rect::around(inside.centre() + Point{0, 44}, 200, 36));
  // An element takes only the height that it asks for, and a wide picture should not be a strip.
  const bool isRoomy = isSideBySide(context) && !context.inShortWindow && !context.presenting &&
                       contents.editor == 0;
  // Under a program the page scrolls in any case.
  const float least = context.mode.hasProgram && !isSideBySide(context) ? 270 : 0;
  return height - inside.height + std::max(contents.leastPicture, isRoomy ? 330.0F : least);
}

/// The panel that is open, among those that have a tab.
Panel openPanelOf(LayoutContext context, Panel wanted, bool withStep) {
  if (!context.shows(Part::Code)) return Panel::Steps;
  return !withStep && wanted == Panel::Steps ? Panel::Code : wanted;
}

float tabsHeight(LayoutContext context) { return context.shows(Part::Code) ? barHeight + 2 : 0; }

float panelHeight(LayoutContext context, const Contents& contents) {
  constexpr float codeAlone = 240;
  return tabsHeight(context) + (context.shows(Part::Steps) ? contents.tallestStep : codeAlone);
}

/// Tabs, and under them whichever panel is open.
void placeTabs(Layout& layout, Rect inside, LayoutContext context, const Contents& contents,
               bool withStep) {
  layout.openPanel = openPanelOf(context, contents.panel, withStep);
  Rect bar = tabsHeight(context) > 0 ? inside.cutTop(barHeight - 2, 4) : Rect{};
  if (context.shows(Part::Code)) {
    if (withStep) layout.place(ids::panelTab[0], bar.cutLeft(42));
    layout.place(ids::panelTab[1], bar.cutLeft(46));
    layout.place(ids::panelTab[2], bar.cutLeft(42));
  }
  if (layout.openPanel == Panel::Code) {
    layout.place(ids::copy, bar.cutRight(58, 3));
    layout.place(ids::language, bar.cutRight(std::min(104.0F, bar.width), 3));
    // Whole lines only.
    const float lines = std::floor((inside.height - 22) / codeLineHeight);
    layout.place(
        ids::code,
        inside.cutTop(lines * codeLineHeight, 2).inset(isSideBySide(context) ? -10 : 0, 0));
    layout.variables = inside.cutBottom(20);
    return;
  }
  (layout.openPanel == Panel::Steps ? layout.step : layout.cost) = inside;
}

/// Returns the height that the column needs.
float placeSide(Layout& layout, Rect side, LayoutContext context, const Contents& contents) {
  constexpr float leastTabsCard = 150;
  const Point padding = paddingFor(context);
  if (hasCodeColumn(context)) {
    layout.stepCard = side;
    layout.step = side.inset(padding.x, padding.y);
    return contents.tallestStep + 2 * padding.y;
  }
  const float stepCard = std::max(contents.step, contents.usualStep) + 2 * padding.y;
  const bool splits = context.shows(Part::Steps) && context.shows(Part::Code) &&
                      stepCard + cardGap + leastTabsCard <= side.height;
  if (splits) {
    layout.stepCard = side.cutTop(stepCard, cardGap);
    layout.step = layout.stepCard.inset(padding.x, padding.y);
  }
  layout.tabsCard = side;
  placeTabs(layout, side.inset(padding.x, tabsHeight(context) > 0 ? 8 : padding.y), context,
            contents, !splits && context.shows(Part::Steps));
  return panelHeight(context, contents) + 2 * padding.y;
}

/// The program's card takes all of the rectangle.
void placeProgram(Layout& layout, Rect card, const Contents& contents) {
  layout.editorCard = card;
  card.cutTop(bannerPadding.y);
  layout.editor = card.cutTop(contents.editor, 6).inset(bannerPadding.x, 0);
  card.cutBottom(bannerPadding.y);
  layout.place(ids::program, card.inset(3, 0));
}

/// The program above its verdict. Returns the height that the column needs.
float placeProgramSide(Layout& layout, Rect side, LayoutContext context, const Contents& contents) {
  const Point padding = paddingFor(context);
  const float verdict = std::max(contents.step, contents.usualStep) + 2 * padding.y;
  layout.stepCard = side.cutBottom(verdict, cardGap);
  layout.step = layout.stepCard.inset(padding.x, padding.y);
  placeProgram(layout, side, contents);
  return contents.editor + leastProgramHeight + cardGap + verdict;
}

/// The verdict comes straight after the program, so that it is in view when Run is pressed.
float placeProgramStacked(Layout& layout, Rect rest, LayoutContext context,
                          const Contents& contents) {
  const bool hasPicture = context.shows(Part::Table);
  const float verdict = std::max(contents.step, contents.usualStep) + smallGap;
  const float program = contents.editor + leastProgramHeight;
  placeProgram(layout, rest.cutTop(hasPicture ? program : rest.height - verdict - 6, 6), contents);
  layout.step = rest.cutTop(verdict).inset(paddingFor(context).x, 0);
  return program + 6 + verdict + (hasPicture ? placePicture(layout, rest, context, contents) : 0);
}

float placeSideBySide(Layout& layout, Rect rest, LayoutContext context, const Contents& contents) {
  const float picture =
      placePicture(layout, Rect(rest).cutLeft(pictureCardWidth(context)), context, contents);
  const auto place = context.mode.hasProgram ? placeProgramSide : placeSide;
  return std::max(picture, place(layout, rest.cutRight(sideWidth(context)), context, contents));
}

float placeStacked(Layout& layout, Rect rest, LayoutContext context, const Contents& contents) {
  if (context.mode.hasProgram) return placeProgramStacked(layout, rest, context, contents);
  const float panel = hasPanels(context) ? panelHeight(context, contents) + 4 : 0;
  float above = 0;
  if (context.shows(Part::Table)) {
    above = placePicture(layout, rest.cutTop(rest.height - panel), context, contents);
  } else if (context.shows(Part::Methods)) {
    above = placePicture(layout, rest, context, contents);
    layout.pictureCard.cutBottom(rest.height - above);
    rest.cutTop(above);
  } else {
    const float height = rest.height;
    placeBanner(layout, rest, context, contents);
    above = height - rest.height;
  }
  rest.cutTop(4);
  if (hasPanels(context))
    placeTabs(layout, rest.inset(paddingFor(context).x, 0), context, contents,
              context.shows(Part::Steps));
  return above + panel;
}

}  // namespace

Rect Layout::of(ControlId controlId) const {
  const auto slot = std::ranges::find(slots, controlId, &Slot::id);
  return slot == slots.end() ? Rect{} : slot->rect;
}

void Layout::adopt(const TextFlow& flow, Rect area) {
  if (area.width == 0) return;
  for (const auto& [id, rect] : flow.slots())
    place(id, {area.x + rect.x, area.y + rect.y, rect.width, rect.height});
}

TextWidths textWidthsFor(LayoutContext context) {
  const float card = pictureCardWidth(context);
  const float panel = isSideBySide(context) ? sideWidth(context) : card;
  const float whole = context.width - 2 * marginFor(context);
  const float question =
      hasRowBesideQuestion(context) || hasCodeColumn(context) ? card - 16 : whole - 8;
  return {.step = {.width = panel - 2 * paddingFor(context).x,
                   .compact = isCompact(context),
                   .hasPicture = context.shows(Part::Table),
                   .isTouring = context.isTouring,
                   .isPresenting = context.presenting && isSideBySide(context)},
          .question =
              context.isTouring ? whole - 2 * tourPadding.x - tourButtonsWidth(context) : question,
          .editor = (context.mode.hasProgram ? panel : card) - 2 * bannerPadding.x,
          .banner = card - 2 * bannerPadding.x -
                    (hasButtonsBesideBanner(context) ? bannerButtonWidth + smallGap : 0),
          .footer = card - 32};
}

Layout arrange(LayoutContext context, const Contents& contents) {
  Layout layout;
  Rect rest = Rect{0, 0, context.width, context.height}.inset(marginFor(context),
                                                              isCompact(context) ? 8 : 12);
  placeTopBar(layout, rest, context, contents);
  const float heightAbove = rest.height;
  placeTransport(layout, rest, context, contents);
  if (rest.height < heightAbove) layout.dockHeight = std::floor(context.height - rest.bottom() - 1);
  if (hasCodeColumn(context)) {
    layout.tabsCard = rest.cutRight(codeColumnWidth, cardGap);
    placeTabs(layout, layout.tabsCard.inset(paddingFor(context).x, 8), context, contents, false);
  }
  placeQuestionAndRow(layout, rest, context, contents);
  const float needed = isSideBySide(context) ? placeSideBySide(layout, rest, context, contents)
                                             : placeStacked(layout, rest, context, contents);
  layout.leastHeight = std::round(context.height - rest.height + needed);
  return layout;
}

}  // namespace coinline
