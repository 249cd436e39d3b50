// The single array, over a ghost of the table that it stands for.
#include <algorithm>

#include "coin_strip.h"
#include "in_place_words.h"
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
std::optional<int> lastWrite(const Trace& trace, int j, int now) {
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

void addSlot(Layer& layer, const Spotlight& spotlight, const TableGeometry& geometry, int j,
             int now) {
  const Trace& trace = spotlight.trace;
  const Event* held = trace.eventAt(lastWrite(trace, j, now).value_or(0));
  const Event* focus = spotlight.focus;
  Box box{.rect = slotAt(geometry, j),
          .radius = geometry.cellRadius(),
          .stroke = Ink::Outline,
          .dashed = held == nullptr};
  Type type{Face::MonoBold, geometry.numeralSize()};
  const bool isNarrow = box.rect.width < 8;
  if (held != nullptr) {
    box.fill = focus != nullptr && held->pass == focus->pass ? Ink::Diagonal : Ink::Cell;
    box.stroke = Ink::Muted;
    if (trace.isWrong(*held)) type.ink = Ink::Danger;
  }
  for (const Side side : {Side::Left, Side::Right}) {
    if (held == nullptr || focus == nullptr || focus->deed != Deed::Choice ||
        focus->readFor(side).cell != held->cell)
      continue;
    box.fill = tintOf(side);
    box.stroke = type.ink = inkOf(side);
    box.thickness = 2;
  }
  if (held != nullptr && held == focus) {
    box.fill = box.stroke = trace.isWrong(*held) ? Ink::Danger : Ink::Strong;
    type.ink = Ink::OnStrong;
  }
  if (isNarrow) box.stroke = Ink::None;
  layer.boxes.push_back(box);
  if (held == nullptr || type.size == 0) return;

  layer.labels.push_back({box.rect.centre(), std::to_string(held->value), type});
  std::string length = say(words::slotLength, held->cell.length());
  if (fittingSize(length.size(), geometry.pitch().x - 2, 11) == 0)
    length = std::to_string(held->cell.length());
  const float size = fittingSize(length.size(), geometry.pitch().x - 2, 11);
  if (size > 0)
    layer.labels.push_back({{box.rect.centre().x, box.rect.bottom() + lengthLine * 0.55F},
                            length,
                            {Face::Mono, size, Ink::Muted}});
}

/// Which way j goes, over the slots that this pass writes.
void addSweep(Layer& layer, const Spotlight& spotlight, const TableGeometry& geometry) {
  if (spotlight.focus == nullptr || spotlight.focus->deed != Deed::Choice) return;
  const bool rises = spotlight.trace.mistake() == Mistake::Overwrite;
  const Type type{Face::MonoBold, 11, rises ? Ink::Danger : Ink::Muted};
  const std::string text = say(rises ? words::jRises : words::jFalls);
  const Rect strip = geometry.arrayStrip();
  const float y = strip.bottom() - sweepLine / 2 - 1;
  const float end = std::min(strip.right(), slotAt(geometry, spotlight.trace.count() - 1).right());
  const float right = end - monoWidth(text.size(), type.size) - 6;
  const float left = std::min(
      right - 20, std::max(strip.x, slotAt(geometry, spotlight.focus->cell.length() - 1).x));
  layer.labels.push_back({{end, y}, text, type, Align::End});
  layer.arrows.push_back({{rises ? left : right, y}, {rises ? right : left, y}, type.ink, 1.5F, 7});
}

Figure draw(const Shot& shot) {
  const TableGeometry geometry = geometryOf(shot);
  const Spotlight spotlight(shot);
  Figure figure;
  addCells(figure, spotlight, geometry, {.showsGhosts = true});
  addRowLabels(figure, geometry);
  addCoinStrip(figure, spotlight, geometry);

  // The slot keeps its old value until the better candidate has settled in it.
  const bool isTravelling = settledShare(spotlight.phase) == 0 && geometry.numeralSize() > 0;
  const int now = stepInFocus(shot.lesson) - (isTravelling ? 1 : 0);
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

  if (const Event* event = spotlight.focus) {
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

std::optional<int> stepAt(const Shot& shot, Point point) {
  const TableGeometry geometry = geometryOf(shot);
  if (!geometry.arrayStrip().contains(point)) return stepOfCellAt(shot.lesson, geometry, point);
  const float column = geometry.placeOf(point).x;
  return column < 0 ? std::nullopt
                    : lastWrite(*shot.lesson.trace, static_cast<int>(column), shot.lesson.step);
}

TextTable asText(const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  const int size = std::min(trace.count(), mostInTextTable);
  const int focus =
      trace.events()[std::clamp(stepInFocus(lesson), 1, trace.lastStep() - 1) - 1].cell.j;
  const int first = std::clamp(focus - size / 2, 0, trace.count() - size);
  TextTable table{say(words::arrayCaption),
                  {{say(words::slotHeading), say(words::valueHeading), say(words::holdsHeading)}}};
  for (int j = first; j < first + size; ++j) {
    auto& row =
        table.rows.emplace_back(std::vector{say("dp[{0}]", j), say(words::notFilled), say("")});
    if (const Event* held = trace.eventAt(lastWrite(trace, j, lesson.step).value_or(0))) {
      row[1] = say(trace.isWrong(*held) ? words::wrongCell : "{0}", held->value,
                   trace.rightGapOf(held->cell));
      row[2] = say(words::slotHolds, held->cell.i, j, held->cell.length());
    }
  }
  return table;
}

}  // namespace

const Picture arrayPicture{
    .grid = [](const Shot& shot) -> Grid { return geometryOf(shot); },
    .placeOf = placeOfCell,
    .stepAt = stepAt,
    .draw = draw,
    .asText = asText,
    .leastHeight = 260,
    .growsDown = true,
};

}  // namespace coinline
