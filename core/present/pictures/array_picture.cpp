// The single array, over a ghost of the table that it stands for.
#include <algorithm>

#include "coin_strip.h"
#include "in_place_words.h"
#include "line_breaks.h"
#include "motion.h"
#include "numerals.h"
#include "say.h"
#include "table_cells.h"

namespace coinline {
namespace {

constexpr float lengthLine = 15;
constexpr float sweepLine = 18;

TableGeometry geometryOf(const Shot& shot) {
  return TableGeometry(shot, Shape::TriangleUnderArray);
}

/// The step that last wrote slot j.
std::optional<Step> lastWrite(const Trace& trace, int j, Step now) {
  for (int i = 0; i <= j; ++i) {
    if (const auto step = trace.stepOf({i, j}, now)) return step;
  }
  return std::nullopt;
}

Rect slotAt(const TableGeometry& geometry, int j) {
  const Rect strip = geometry.arrayStrip();
  const Rect column = geometry.cell({0, j});
  return {column.x, strip.y + 2, column.width, strip.height - 2 - lengthLine - sweepLine};
}

std::optional<Side> sideThatReads(const std::optional<Event>& event, Interval cell) {
  for (const Side side : {Side::Left, Side::Right}) {
    if (event && event->deed == Deed::Choice && event->readFor(side).cell == cell) return side;
  }
  return std::nullopt;
}

void addSlot(Layer& layer, const Spotlight& spotlight, const TableGeometry& geometry, int j,
             Step now) {
  const Trace& trace = spotlight.trace;
  const auto held = trace.eventAt(lastWrite(trace, j, now).value_or(0));
  const auto& subject = spotlight.subject();
  const Guess& guess = spotlight.guess;
  Box box{.rect = slotAt(geometry, j),
          .radius = geometry.cellRadius(),
          .stroke = Ink::Outline,
          .dashed = !held};
  Type type{Face::MonoBold, geometry.numeralSize()};
  const bool isNarrow = box.rect.width < 8;
  const auto mark = [&](Ink ink, Ink fill) {
    box.fill = fill;
    box.stroke = type.ink = ink;
    box.thickness = 2;
  };
  if (held) {
    box.fill = subject && held->pass == subject->pass ? Ink::Diagonal : Ink::Cell;
    box.stroke = Ink::Muted;
    if (trace.isWrong(*held)) type.ink = Ink::Danger;
    if (spotlight.question && !guess.hasFoundReads) {
      if (std::ranges::count(guess.wrongPicks, held->cell) > 0) mark(Ink::Danger, Ink::DangerTint);
      if (std::ranges::count(guess.picks, held->cell) > 0) mark(Ink::Strong, Ink::Card);
    } else if (const auto side = sideThatReads(subject, held->cell)) {
      mark(inkOf(*side), tintOf(*side));
    }
  }
  if (held && held == spotlight.focus) {
    box.fill = box.stroke = trace.isWrong(*held) ? Ink::Danger : Ink::Strong;
    type.ink = Ink::OnStrong;
  }
  if (isNarrow) box.stroke = Ink::None;
  layer.boxes.push_back(box);
  if (!held || type.size == 0) return;

  layer.labels.push_back({box.rect.centre(), std::to_string(held->value), type});
  std::string length = say(words::slotLength, held->cell.length());
  if (fittingSize(columnsOf(length), geometry.pitch().x - 2, 11) == 0)
    length = std::to_string(held->cell.length());
  const float size = fittingSize(columnsOf(length), geometry.pitch().x - 2, 11);
  if (size > 0)
    layer.labels.push_back({{box.rect.centre().x, box.rect.bottom() + lengthLine * 0.55F},
                            length,
                            {Face::Mono, size, Ink::Muted}});
}

/// Which way j goes, over the slots that this pass writes.
void addSweep(Layer& layer, const Spotlight& spotlight, const TableGeometry& geometry) {
  const auto& subject = spotlight.subject();
  if (!subject || subject->deed != Deed::Choice) return;
  const bool rises = spotlight.trace.mistake() == Mistake::Overwrite;
  const Type type{Face::MonoBold, 11, rises ? Ink::Danger : Ink::Muted};
  const std::string text = say(rises ? words::jRises : words::jFalls);
  const Rect strip = geometry.arrayStrip();
  const float y = strip.bottom() - sweepLine / 2 - 1;
  const float end = std::min(strip.right(), slotAt(geometry, spotlight.trace.count() - 1).right());
  const float right = end - monoWidth(columnsOf(text), type.size) - 6;
  const float left =
      std::min(right - 20, std::max(strip.x, slotAt(geometry, subject->cell.length() - 1).x));
  layer.labels.push_back({{end, y}, text, type, Align::End});
  layer.arrows.push_back({{rises ? left : right, y}, {rises ? right : left, y}, type.ink, 1.5F, 7});
}

Figure drawArray(const Shot& shot) {
  const TableGeometry geometry = geometryOf(shot);
  const Spotlight spotlight(shot);
  Figure figure;
  addCells(figure, spotlight, geometry, {.showsGhosts = true});
  addRowLabels(figure, geometry);
  addCoinStrip(figure, spotlight, geometry);

  // The slot keeps its old value until the better candidate has settled in it.
  const bool isTravelling = settledShare(spotlight.phase) == 0 && geometry.numeralSize() > 0;
  const Step now = stepInFocus(shot.lesson) - (isTravelling ? 1 : 0);
  Layer slots{.clip = geometry.arrayStrip()};
  const auto [first, end] = geometry.visibleColumns();
  for (int j = first; j < end; ++j) addSlot(slots, spotlight, geometry, j, now);
  addSweep(slots, spotlight, geometry);
  figure.push_back(std::move(slots));
  const Rect leftmost = slotAt(geometry, 0);
  figure.push_back({.clip = shot.viewport,
                    .labels = {{{std::max(leftmost.x, geometry.body().x) - 6, leftmost.centre().y},
                                "dp",
                                {Face::MonoBold, 14},
                                Align::End}}});

  if (const auto& event = spotlight.focus) {
    const int j = event->cell.j;
    const Point own =
        event->deed == Deed::Base ? geometry.coinCentre(j) : slotAt(geometry, j).centre();
    addTravellers(figure, *event,
                  {shot.viewport,
                   slotAt(geometry, j),
                   {own, slotAt(geometry, j - 1).centre()},
                   geometry.numeralSize(),
                   spotlight.phase});
  }
  return figure;
}

std::optional<Step> stepInArray(const Shot& shot, Point point) {
  const TableGeometry geometry = geometryOf(shot);
  if (!geometry.arrayStrip().contains(point)) return stepOfCellAt(shot.lesson, geometry, point);
  const double column = geometry.placeOf(point).x;
  return column < 0 ? std::nullopt
                    : lastWrite(*shot.lesson.trace, static_cast<int>(column), shot.lesson.step);
}

TextTable arrayAsText(const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  const int size = std::min(trace.count(), mostInTextTable);
  const int focus = trace.cellNear(stepInFocus(lesson)).j;
  const int first = std::clamp(focus - size / 2, 0, trace.count() - size);
  TextTable table{say(words::arrayCaption),
                  {{say(words::slotHeading), say(words::valueHeading), say(words::holdsHeading)}}};
  for (int j = first; j < first + size; ++j) {
    auto& row =
        table.rows.emplace_back(std::vector{say("dp[{0}]", j), say(words::notFilled), say("")});
    if (const auto held = trace.eventAt(lastWrite(trace, j, lesson.step).value_or(0))) {
      row[1] = say(trace.isWrong(*held) ? words::wrongCell : "{0}", held->value,
                   trace.rightValues()[held->cell]);
      row[2] = say(words::slotHolds, held->cell.i, j, held->cell.length());
    }
  }
  return table;
}

}  // namespace

const Picture arrayPicture{
    .grid = [](const Shot& shot) -> Grid { return geometryOf(shot); },
    .placeOf = placeOfCell,
    .stepAt = stepInArray,
    .draw = drawArray,
    .asText = arrayAsText,
    .pageFor = [](const Lesson& lesson,
                  float size) { return tablePage(*lesson.trace, size, Shape::TriangleUnderArray); },
    .leastHeight = 260,
};

}  // namespace coinline
