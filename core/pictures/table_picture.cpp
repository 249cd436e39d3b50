// A table under its items, and the same as text for screen readers.
#include "pictures/motion.h"
#include "pictures/table.h"

namespace coinline {
namespace {

/// An on-demand trace works each cell out afresh.
constexpr int mostOnDemandInText = 6;

std::string textOf(const Scene& scene, Interval cell) {
  if (!scene.trace.stepOf(cell, scene.step))
    return cell.i <= cell.j ? format(tr("not filled yet")) : "";
  return valueInWords(scene.verdict, {cell, scene.trace.valueOf(cell)});
}

std::string itemInWords(const Scene& scene, int index) {
  const ItemStyle& items = *scene.style.items;
  const std::string label = items.label(scene.items, index);
  return items.detail == nullptr ? label
                                 : format("{0} ({1})", label, items.detail(scene.items, index));
}

TextTable lineAsText(const Scene& scene) {
  const int count = scene.trace.count();
  const int size = std::min(count, mostInTextTable);
  const int focus = placeInLine(scene.style.table, scene.trace.cellNear(scene.focusStep));
  const int first = std::clamp(focus - size / 2, 0, count - size);
  TextTable table{format(size == count ? tr("The table: one cell for each item.")
                                       : tr("Part of the table, around the current cell.")),
                  {{format(tr("Cell")), format(scene.style.items->plural), format(tr("Value"))}}};
  for (int place = first; place < first + size; ++place) {
    const Interval cell = cellOfLine(scene.style.table, place, count);
    table.rows.push_back(
        {cellNameIn(scene.style.table, cell), itemInWords(scene, place), textOf(scene, cell)});
  }
  return table;
}

}  // namespace

Figure drawTable(const Highlights& highlights, const TableGeometry& geometry) {
  Figure figure;
  addCells(figure, highlights, geometry);
  if (!geometry.isLine()) addRowLabels(figure, geometry);
  addItemStrip(figure, highlights, geometry);

  const auto& event = highlights.focus;
  if (!event || !geometry.body().overlaps(geometry.cell(event->cell))) return figure;
  const auto startOf = [&](Interval cell) {
    return event->kind == EventKind::Base ? geometry.itemCentre(cell.i)
                                          : geometry.cell(cell).centre();
  };
  addMovingValues(figure, *event,
                  {geometry.viewport(), geometry.cell(event->cell), startsOf(*event, startOf),
                   geometry.numeralSize(), highlights.phase});
  return figure;
}

Grid tableGrid(const RenderContext& context) { return TableGeometry(context); }

const Picture tablePicture{
    .grid = tableGrid,
    .placeOf = placeOfCell,
    .stepAt =
        [](const RenderContext& context, Point point) {
          return stepOfCellAt(context.scene, TableGeometry(context), point);
        },
    .draw =
        [](const RenderContext& context) {
          return drawTable(Highlights(context), TableGeometry(context));
        },
    .asText = cellsAsText,
    .pageFor = [](const Scene& scene, float size) { return tablePage(scene.trace, size); },
    .leastHeight = 213,
};

TextTable cellsAsText(const Scene& scene) {
  if (scene.style.table != TableShape::Interval) return lineAsText(scene);
  const Trace& trace = scene.trace;
  const int size =
      std::min(trace.count(), trace.isRecorded() ? mostInTextTable : mostOnDemandInText);
  const Interval focus = trace.cellNear(scene.focusStep);
  const int top = std::clamp(focus.i - size / 2, 0, trace.count() - size);
  const int left = std::clamp(focus.j - size / 2, 0, trace.count() - size);

  TextTable table{format(
      size == trace.count()
          ? tr("The table. Row i, column j holds dp[i][j].")
          : tr("Part of the table, around the current cell. Row i, column j holds dp[i][j]."))};
  table.rows.push_back({format(scene.style.items->plural)});
  for (int j = left; j < left + size; ++j)
    table.rows.front().push_back(
        format(scene.style.items->columnHeading, shownIndex(j), itemInWords(scene, j)));
  for (int i = top; i < top + size; ++i) {
    auto& row = table.rows.emplace_back(
        1, format(scene.style.items->rowHeading, shownIndex(i), itemInWords(scene, i)));
    for (int j = left; j < left + size; ++j) row.push_back(textOf(scene, {i, j}));
  }
  return table;
}

std::string valueInWords(const Verdict& verdict, Read content) {
  if (!verdict.isWrong(content)) return std::to_string(content.value);
  return format(tr("{0}, but should be {1}"), content.value, verdict.rightValues[content.cell]);
}

}  // namespace coinline
