// The top of the screen: the bar of modes, the question and the row, or the card of the tour.
#include "lesson/control_ids.h"
#include "lesson/homework/homework_view.h"
#include "ui/layout.h"

namespace coinline {
namespace {

constexpr float buttonHeight = 36;
constexpr float fieldLineHeight = 20;
constexpr float modeWidth = 80;
constexpr float problemWidth = 184;
constexpr float gap = 4;

std::vector<ControlId> modesIn(const Contents& contents) {
  std::vector<ControlId> modes;
  for (const Control& control : contents.controls) {
    if (control.id.name == ids::mode.name) modes.push_back(control.id);
  }
  return modes;
}

void placeModes(Layout& layout, Rect track, const std::vector<ControlId>& modes) {
  layout.modes = track;
  track = track.inset(3, 3);
  const float each = track.width / static_cast<float>(modes.size());
  for (const ControlId id : modes) layout.place(id, track.cutLeft(each));
}

/// From the right. What is left out goes into the menu.
void placePageControls(Layout& layout, Rect& bar, LayoutContext context, const Contents& contents) {
  const auto button = [&](ControlId id, float width, float leastScreen = 0) {
    if (contents.has(id) && context.width >= leastScreen)
      layout.place(id, bar.cutRight(width, gap));
  };
  const bool isRoomy = context.width >= 600;
  button(ids::leaveTour, isRoomy ? 116 : 34);
  button(ids::handIn, 80);
  // Homework has few enough buttons to show them all.
  const bool needsMenu =
      contents.has(ids::homeworkTitle) ? !isRoomy : context.width < leastWidthWithoutMenu;
  if (needsMenu) button(ids::headerMenu, context.width < 360 ? 32 : 38);
  button(ids::share, 70, 760);
  button(ids::present, 72, leastWidthWithoutMenu);
  button(ids::changeName, 116, 600);
  button(ids::locale, 48, 600);
  button(ids::help, isRoomy ? 52 : 30);
}

void placeTourButtons(Layout& layout, Rect& strip, float each) {
  for (const ControlId id : {ids::tourNext, ids::tourBack})
    layout.place(id, strip.cutRight(each, gap + 2));
}

void placeTourCard(Layout& layout, Rect& rest, LayoutContext context, const Contents& contents) {
  layout.tourCard = rest.cutTop(std::max(contents.question, buttonHeight) + 2 * tourPadding.y,
                                isCompact(context) ? 6 : 10);
  Rect inside = layout.tourCard.inset(tourPadding.x, tourPadding.y);
  if (!isCompact(context)) {
    Rect buttons = inside.cutRight(tourButtonsWidth(context));
    buttons = Rect::around(buttons.centre(), buttons.width, buttonHeight);
    placeTourButtons(layout, buttons, 80);
  }
  layout.question = inside;
  layout.place(ids::tourText, inside);
}

/// They reach into the gap under the note, so that the picture holds still when they appear.
void placeUndo(Layout& layout, Rect& note) {
  constexpr float width = 34;
  Rect strip = note.cutRight(2 * (width + 3), 3);
  strip = {strip.x + 3, strip.y - 1, strip.width, 24};
  for (const ControlId id : {ids::undo, ids::redo}) layout.place(id, strip.cutLeft(width, 3));
}

/// The field, and under it the note and whatever the text asks the student to choose.
void placeRow(Layout& layout, Rect& column, LayoutContext context, const Contents& contents) {
  const bool hasField = context.shows(Part::Input);
  if (hasField) {
    Rect row = column.cutTop(
        buttonHeight + 2 + fieldLineHeight * static_cast<float>(contents.fieldLines - 1), 3);
    layout.place(ids::rowMenu, row.cutRight(row.width < 400 ? 90 : 104, row.width < 400 ? gap : 6)
                                   .cutTop(buttonHeight + 2));
    layout.place(ids::row, row);
  }
  // A message shows even where the field does not.
  // Without the field, only "Try" replaces the row, and that too needs its way back.
  const bool hasUndo = contents.has(ids::undo) && (hasField || contents.hasTriedRow);
  if (hasField || contents.hasError || hasUndo) {
    const float least =
        hasUndo || !hasField || (isSideBySide(context) && !context.inShortWindow) ? 19 : 0;
    Rect note = column.cutTop(std::max(contents.note, least), 5);
    if (hasUndo) placeUndo(layout, note);
    if (hasField || contents.hasError) layout.place(ids::note, note);
  }
  if (contents.has(ids::game))
    layout.place(ids::game,
                 column.cutTop(buttonHeight, smallGap).cutLeft(std::min(column.width, 380.0F)));
  if (!contents.has(ids::asList)) return;
  Rect readings = column.cutTop(buttonHeight, smallGap);
  const float each = std::min(200.0F, (readings.width - smallGap) / 2);
  for (const ControlId id : {ids::asList, ids::asJudge})
    layout.place(id, readings.cutLeft(each, smallGap));
}

/// In what is left of the top bar, and if need be in another, cut off `rest`.
void placeProblemAndModes(Layout& layout, Rect bar, Rect& rest, LayoutContext context,
                          const Contents& contents) {
  const bool hasPageControls = context.shows(Part::Input);
  const bool hasModes = context.shows(Part::Methods);
  const std::vector<ControlId> modes = modesIn(contents);
  const float wanted = hasModes ? modeWidth * static_cast<float>(modes.size()) : 0;
  const bool hasProblem = hasPageControls && contents.has(ids::problem);
  // The modes may be squeezed by a quarter, and then the problem goes to a bar of its own.
  const float besideModes = bar.width - wanted * 0.75F - smallGap;
  if (hasPageControls && besideModes >= (hasProblem ? problemWidth + 150 : 142))
    layout.title = bar.cutLeft(110);
  if (hasProblem && besideModes < problemWidth - 30) {
    layout.place(ids::problem, bar.cutLeft(std::min(bar.width, problemWidth + 60)));
    if (hasModes) placeModes(layout, rest.cutTop(barHeight + 1, 3), modes);
    return;
  }
  if (hasProblem)
    layout.place(ids::problem, bar.cutLeft(std::min(problemWidth, besideModes), smallGap));
  if (!hasModes) return;
  const float width = std::min(wanted, bar.width);
  const float centred =
      std::clamp((context.width - width) / 2, bar.x, std::max(bar.x, bar.right() - width));
  placeModes(layout, {layout.title.width > 0 ? centred : bar.x, bar.y, width, bar.height}, modes);
}

}  // namespace

void placeTopBar(Layout& layout, Rect& rest, LayoutContext context, const Contents& contents) {
  const bool isHomework = contents.has(ids::homeworkTitle);
  const bool hasPageControls = context.shows(Part::Input) || context.isTouring || isHomework;
  const bool hasModes = context.shows(Part::Methods) && !context.isTouring;
  if (!hasPageControls && !hasModes) return;
  // A phone needs a second bar for the modes, so both are low.
  const bool isLow = context.width < 600 && hasPageControls && contents.has(ids::problem);
  Rect bar =
      isLow ? rest.cutTop(barHeight, 3) : rest.cutTop(buttonHeight, isCompact(context) ? 6 : 10);
  if (hasPageControls) placePageControls(layout, bar, context, contents);
  if (isHomework) {
    layout.title = bar;
    layout.place(ids::homeworkTitle, bar);
    return;
  }
  if (context.isTouring) {
    if (isCompact(context)) placeTourButtons(layout, bar, context.width < 360 ? 54 : 62);
    layout.title = bar;
    return;
  }
  placeProblemAndModes(layout, bar, rest, context, contents);
}

void placeQuestionAndRow(Layout& layout, Rect& rest, LayoutContext context,
                         const Contents& contents) {
  if (context.isTouring) placeTourCard(layout, rest, context, contents);
  Rect column = rest;
  if (context.shows(Part::Question)) {
    layout.question =
        rest.cutTop(std::max(contents.question, 24.0F), isCompact(context) ? 5 : 8).inset(4, 0);
    layout.question.width = textWidthsFor(context).question;
    layout.place(ids::question, layout.question);
  }
  column = hasRowBesideQuestion(context) ? column.cutRight(sideWidth(context))
                                         : Rect(rest).cutLeft(std::min(rest.width, 900.0F));
  placeRow(layout, column, context, contents);
  rest.cutTop(std::max(0.0F, column.y - rest.y));
}

}  // namespace coinline
