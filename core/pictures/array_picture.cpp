// The single array, over a ghost of the table that it stands for.
#include <tuple>

#include "base/characters.h"
#include "pictures/motion.h"
#include "pictures/table.h"

namespace coinline {
namespace {

constexpr float lengthLine = 15;
constexpr float sweepLine = 18;

TableGeometry geometryOf(const RenderContext& context) {
  return TableGeometry(context, Shape::TriangleUnderArray);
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
  if (!event) return std::nullopt;
  for (const Candidate& candidate : event->candidates) {
    if (std::ranges::count(candidate.reads, cell, &Read::cell) > 0) return event->sideOf(candidate);
  }
  return std::nullopt;
}

void addSlot(Layer& layer, const Highlights& highlights, const TableGeometry& geometry, int j,
             Step now) {
  const Scene& scene = highlights.scene;
  const Trace& trace = scene.trace;
  const auto held = trace.eventAt(lastWrite(trace, j, now).value_or(0));
  const auto& subject = highlights.subject();

  Box box{.rect = slotAt(geometry, j),
          .radius = geometry.cellRadius(),
          .stroke = Ink::Outline,
          .dashed = !held};
  TextStyle style{Face::MonoBold, geometry.numeralSize()};
  const bool isNarrow = box.rect.width < 8;
  const auto mark = [&](Ink ink, Ink fill) {
    box.fill = fill;
    box.stroke = style.ink = ink;
    box.thickness = 2;
  };
  if (held) {
    const bool isInPass = subject && held->pass == subject->pass;
    std::tie(box.fill, box.stroke) =
        isInPass ? std::pair{Ink::Diagonal, Ink::GoldRim} : std::pair{Ink::Cell, Ink::Muted};
    if (scene.verdict.isWrong(*held)) style.ink = Ink::Danger;
    if (highlights.question && !scene.picks->areRight) {
      if (std::ranges::count(scene.picks->wrong, held->cell) > 0)
        mark(Ink::Danger, Ink::DangerTint);
      if (std::ranges::count(scene.picks->cells, held->cell) > 0) mark(Ink::Strong, Ink::Card);
    } else if (const auto side = sideThatReads(subject, held->cell)) {
      mark(inkOf(*side), tintOf(*side));
    }
  }
  if (held && held == highlights.focus) {
    box.fill = box.stroke = scene.verdict.isWrong(*held) ? Ink::Danger : Ink::Strong;
    style.ink = Ink::OnStrong;
  }
  if (isNarrow) box.stroke = Ink::None;
  layer.boxes.push_back(box);
  if (!held || style.size == 0) return;

  layer.write(box.rect.centre(), std::to_string(held->value), style);
  std::string length = format(tr("len {0}"), held->cell.length());
  if (fittingSize(columnsOf(length), geometry.pitch().x - 2, 11) == 0)
    length = std::to_string(held->cell.length());
  const float size = fittingSize(columnsOf(length), geometry.pitch().x - 2, 11);
  if (size > 0)
    layer.write({box.rect.centre().x, box.rect.bottom() + lengthLine * 0.55F}, length,
                {Face::Mono, size, Ink::Muted});
}

/// Which way j goes, over the slots that this pass writes.
void addSweep(Layer& layer, const Highlights& highlights, const TableGeometry& geometry) {
  const auto& subject = highlights.subject();
  if (!subject || subject->kind != EventKind::Choice) return;
  const bool rises = highlights.scene.style.jRises;
  const TextStyle style{Face::MonoBold, 11, rises ? Ink::Danger : Ink::Muted};
  const std::string text = format(rises ? tr("j rises") : tr("j falls"));
  const Rect strip = geometry.arrayStrip();
  const float y = strip.bottom() - sweepLine / 2 - 1;
  const float end =
      std::min(strip.right(), slotAt(geometry, highlights.scene.trace.count() - 1).right());
  const float right = end - monoWidth(columnsOf(text), style.size) - 6;
  const float left =
      std::min(right - 20, std::max(strip.x, slotAt(geometry, subject->cell.length() - 1).x));
  layer.write({end, y}, text, style, Align::End);
  layer.arrows.push_back(
      {{rises ? left : right, y}, {rises ? right : left, y}, style.ink, 1.5F, 7});
}

Figure drawArray(const RenderContext& context) {
  const TableGeometry geometry = geometryOf(context);
  const Highlights highlights(context);
  Figure figure;
  addCells(figure, highlights, geometry, {.showsGhosts = true});
  addRowLabels(figure, geometry);
  addItemStrip(figure, highlights, geometry);

  // The slot keeps its old value until the better candidate has settled in it.
  const bool isTravelling = settledShare(highlights.phase) == 0 && geometry.numeralSize() > 0;
  const Step now = context.scene.focusStep - (isTravelling ? 1 : 0);
  Layer slots{.clip = geometry.arrayStrip()};
  const auto [first, end] = geometry.visibleColumns();
  for (int j = first; j < end; ++j) addSlot(slots, highlights, geometry, j, now);
  addSweep(slots, highlights, geometry);
  figure.push_back(std::move(slots));
  const Rect leftmost = slotAt(geometry, 0);
  const Point name{std::max(leftmost.x, geometry.body().x) - 6, leftmost.centre().y};
  const std::string& table = currentNotation().table;
  // A long name shrinks to the width of the rows' labels.
  const float size =
      columnsOf(table) <= 2 ? 14 : fittingSize(columnsOf(table), name.x - context.viewport.x, 14);
  if (size > 0)
    figure.emplace_back(Layer{context.viewport})
        .write(name, table, {Face::MonoBold, size}, Align::End);

  if (const auto& event = highlights.focus) {
    const auto startOf = [&](Interval cell) {
      return event->kind == EventKind::Base ? geometry.itemCentre(cell.j)
                                            : slotAt(geometry, cell.j).centre();
    };
    addMovingValues(figure, *event,
                    {context.viewport, slotAt(geometry, event->cell.j), startsOf(*event, startOf),
                     geometry.numeralSize(), highlights.phase});
  }
  return figure;
}

std::optional<Step> stepInArray(const RenderContext& context, Point point) {
  const TableGeometry geometry = geometryOf(context);
  if (!geometry.arrayStrip().contains(point)) return stepOfCellAt(context.scene, geometry, point);
  const double column = geometry.placeOf(point).x;
  return column < 0 ? std::nullopt
                    : lastWrite(context.scene.trace, static_cast<int>(column), context.scene.step);
}

TextTable arrayAsText(const Scene& scene) {
  const Trace& trace = scene.trace;
  const int size = std::min(trace.count(), mostInTextTable);
  const int focus = trace.cellNear(scene.focusStep).j;
  const int first = std::clamp(focus - size / 2, 0, trace.count() - size);
  TextTable table{format(tr("The array, and the interval that each slot holds now.")),
                  {{format(tr("Slot")), format(tr("Value")), format(tr("Holds"))}}};
  for (int j = first; j < first + size; ++j) {
    auto& row =
        table.rows.emplace_back(std::vector{slotName(j), format(tr("not filled yet")), format("")});
    if (const auto held = trace.eventAt(lastWrite(trace, j, scene.step).value_or(0))) {
      row[1] = valueInWords(scene.verdict, {held->cell, held->value});
      row[2] = withEnds(scene.style.items->range, held->cell);
    }
  }
  return table;
}

}  // namespace

const Picture arrayPicture{
    .grid = [](const RenderContext& context) -> Grid { return geometryOf(context); },
    .placeOf = placeOfCell,
    .stepAt = stepInArray,
    .draw = drawArray,
    .asText = arrayAsText,
    .pageFor = [](const Scene& scene,
                  float size) { return tablePage(scene.trace, size, Shape::TriangleUnderArray); },
    .leastHeight = 280,
};

}  // namespace coinline
