// The header along the top of the screen and the transport along the bottom.
#include "lesson/control_ids.h"
#include "ui/layout.h"

namespace coinline {
namespace {

constexpr float buttonHeight = 40;
constexpr float fieldLineHeight = 20;

constexpr float modesWidth = 292;

void placeModes(Layout& layout, Rect row) {
  constexpr float gap = 3;
  const float each = (row.width + gap) / Modes::views.size() - gap;
  for (std::size_t index = 0; index < Modes::views.size(); ++index)
    layout.place(ids::mode[index], row.cutLeft(each, gap));
}

bool hasModesInRow(LayoutContext context) {
  return context.width >= 1180 && context.shows(Part::Input);
}

/// Returns the field.
Rect placeRow(Layout& layout, Rect row, LayoutContext context) {
  const auto atTop = [](Rect column) { return column.cutTop(buttonHeight); };
  const auto button = [&](ControlId id, float width) {
    layout.place(id, atTop(row.cutRight(width, 5)));
  };
  constexpr float icon = 38;
  if (context.width >= 700) layout.title = atTop(row.cutLeft(116));
  // On a phone, Open and Present are in the Share dialog, and the language is beside the modes.
  const bool hasAll = context.width >= 480;
  const bool hasWords = context.width >= 900;
  if (hasAll) button(ids::present, hasWords ? 84 : icon);
  button(ids::share, hasWords ? 74 : icon);
  if (hasAll) button(ids::locale, hasWords ? 46 : icon);
  if (hasWords) row.cutRight(12);
  if (context.shows(Part::Methods) && hasModesInRow(context))
    placeModes(layout, atTop(row.cutRight(modesWidth, 17)));
  row.width = std::min(row.width, 900.0F);
  if (hasAll) button(ids::open, hasWords ? 70 : icon);
  button(ids::random, context.width >= 600 ? 88 : icon);
  button(ids::examples, context.width >= 600 ? 112 : icon);
  layout.place(ids::row, row);
  return row;
}

/// They reach into the gap under the note, so that the picture holds still when they appear.
void placeUndo(Layout& layout, Rect& note) {
  constexpr float width = 34;
  Rect strip = note.cutRight(2 * (width + 3), 3);
  strip = {strip.x + 3, strip.y - 2, strip.width, 24};
  for (const ControlId id : {ids::undo, ids::redo}) layout.place(id, strip.cutLeft(width, 3));
}

void placeModeTransport(Layout& layout, Rect row, LayoutContext context) {
  constexpr float gap = 6;
  if (context.presenting) layout.place(ids::exit, row.cutRight(56, gap));
  const auto count = static_cast<float>(context.mode.transport.size());
  const float each = (row.width - (count - 1) * gap) / count;
  for (const ControlId id : context.mode.transport) layout.place(id, row.cutLeft(each, gap));
}

void placeStepButtons(Layout& layout, Rect row) {
  constexpr float gap = 4;
  const float each = std::min(56.0F, std::floor((row.width - 6 * gap) / 7.8F));
  for (const ControlId id : {ids::first, ids::previousPass, ids::previous})
    layout.place(id, row.cutLeft(each, gap));
  for (const ControlId id : {ids::last, ids::nextPass, ids::next})
    layout.place(id, row.cutRight(each, gap));
  layout.place(ids::play, row);
}

}  // namespace

void placeHeader(Layout& layout, Rect& rest, LayoutContext context, const Contents& contents) {
  const float rowHeight =
      buttonHeight + fieldLineHeight * static_cast<float>(contents.fieldLines - 1);
  const Rect row =
      context.shows(Part::Input) ? placeRow(layout, rest.cutTop(rowHeight, 4), context) : rest;
  const auto underField = [&](Rect strip) {
    strip.cutLeft(row.x - strip.x);
    return strip;
  };
  // A message shows even where the field does not.
  // Without the field, only "Try" replaces the row, and that too needs its way back.
  const bool hasUndo =
      contents.has(ids::undo) && (context.shows(Part::Input) || contents.hasTriedRow);
  const bool hasNote = context.shows(Part::Input) || contents.hasError || hasUndo;
  const bool hasModes = context.shows(Part::Methods) && !hasModesInRow(context);
  const bool sharesStrip = hasNote && hasModes && context.width >= 640;
  if (hasNote) {
    Rect note = underField(rest.cutTop(std::max(contents.note, sharesStrip ? barHeight : 18), 6));
    if (sharesStrip) placeModes(layout, note.cutRight(modesWidth, smallGap).cutTop(barHeight));
    if (hasUndo) placeUndo(layout, note);
    if (context.shows(Part::Input) || contents.hasError) layout.place(ids::note, note);
  }
  if (hasModes && !sharesStrip) {
    Rect strip = rest.cutTop(barHeight, 6);
    if (context.shows(Part::Input) && layout.of(ids::locale).width == 0)
      layout.place(ids::locale, strip.cutRight(38, 8));
    placeModes(layout, context.width >= 640 ? strip.cutLeft(modesWidth) : strip);
  }
  if (contents.has(ids::game)) {
    Rect games = underField(rest.cutTop(36, smallGap));
    layout.place(ids::game, games.cutLeft(std::min(games.width, 380.0F)));
  }
  if (!contents.has(ids::asList)) return;
  Rect readings = underField(rest.cutTop(36, smallGap));
  const float each = std::min(200.0F, (readings.width - smallGap) / 2);
  layout.place(ids::asList, readings.cutLeft(each, smallGap));
  layout.place(ids::asJudge, readings.cutLeft(each));
}

void placeTransport(Layout& layout, Rect& rest, LayoutContext context) {
  if (context.hasOwnMoves && isCompact(context)) {
    placeModeTransport(layout, rest.cutBottom(36, 6), context);
    return;
  }
  if (!context.shows(Part::Transport)) {
    if (context.presenting) layout.place(ids::exit, rest.cutBottom(barHeight, 6).cutRight(70));
    return;
  }
  const float gap = isCompact(context) ? 6 : 14;
  const bool oneRow = context.width >= 700 || isWide(context);
  Rect row = rest.cutBottom(44, oneRow ? gap : 4);
  placeStepButtons(
      layout,
      oneRow ? row.cutLeft(isCompact(context) || context.presenting ? 310 : 370, smallGap) : row);
  if (!oneRow) row = rest.cutBottom(36, 6);
  layout.place(context.presenting ? ids::exit : ids::speed, row.cutRight(70, 4));
  if (row.width >= 420) layout.counter = row.cutRight(104);
  layout.place(ids::scrubber, row);
}

}  // namespace coinline
