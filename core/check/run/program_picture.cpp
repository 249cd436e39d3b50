// Lays out a program's own run as a table, a list or a tree.
#include "check/run/program_cells.h"
#include "check/run/program_view.h"
#include "pictures/call_tree.h"
#include "pictures/table.h"

namespace coinline {
namespace {

constexpr float plainRow = 64;

float plainColumn(const ProgramTrace& trace) {
  return std::max({96.0F, monoWidth(std::min(trace.longestText(), mostColumnsOfText), 12) + 20,
                   monoWidth(trace.widestValue(), 16) + 20});
}

Grid gridOf(const RenderContext& context) {
  const ProgramTrace& trace = asProgram(context.scene.trace);
  if (trace.meaning()) return TableGeometry(context, shapeOf(context.scene));
  Rect body = context.viewport;
  body.width = std::max(body.width, 1.0F);
  body.height = std::max(body.height, 1.0F);
  const auto columns = static_cast<float>(trace.columns());
  const auto rows = static_cast<float>(trace.rows());
  const float column = plainColumn(trace);
  const float scale =
      std::min({1.25F, body.width / columns / column, body.height / rows / plainRow});
  return {{.body = body,
           .columns = columns,
           .rows = rows,
           .fittedPitch = {column * scale, plainRow * scale},
           .aspect = column / plainRow,
           .closestColumn = column},
          context.camera};
}

std::optional<Step> stepAt(const RenderContext& context, Point point) {
  const Scene& scene = context.scene;
  if (asProgram(scene.trace).meaning())
    return stepOfCellAt(scene, TableGeometry(context, shapeOf(scene)), point);
  const Grid grid = gridOf(context);
  const GridPoint place = grid.placeOf(point);
  if (!grid.body().contains(point) || place.x < 0 || place.y < 0) return std::nullopt;
  return scene.trace.stepOf({static_cast<int>(place.y), static_cast<int>(place.x)}, scene.step);
}

Point placeOf(const Trace& trace, Step step) {
  const Interval place = trace.cellNear(step);
  const TableShape shape = asProgram(trace).shape();
  return centreOf(shape == TableShape::Interval ? place : Interval{0, placeInLine(shape, place)});
}

Rect pageFor(const Scene& scene, float numeralSize) {
  const ProgramTrace& trace = asProgram(scene.trace);
  if (trace.meaning()) return tablePage(trace, numeralSize, shapeOf(scene));
  return {0, 0, plainColumn(trace) * static_cast<float>(trace.columns()),
          plainRow * static_cast<float>(trace.rows())};
}

TextTable stepsAsText(const Scene& scene) {
  const ProgramTrace& trace = asProgram(scene.trace);
  TextTable table{
      format(tr("The latest steps of your program, in order.")),
      {{format(trace.store().isFunction ? tr("Call") : tr("Cell")), format(tr("Value"))}}};
  const Step last = std::min(scene.focusStep, trace.lastStep() - 1);
  for (Step step = std::max<Step>(1, last - mostInTextTable + 1); step <= last; ++step) {
    const ShownStep& shown = trace.shown(step);
    std::string value =
        shown.kind == StoreEntry::Kind::Call ? format(tr("still open")) : shown.valueText;
    if (shown.correction) value = format(tr("{0}, but should be {1}"), value, *shown.correction);
    table.rows.push_back({shown.text, value});
  }
  return table;
}

Figure drawTree(const RenderContext& context) {
  // A program keeps its own indices.
  const ScopedNotation usual(usualNotation());
  Figure figure = drawCallTree(context);
  const ProgramTrace& trace = asProgram(context.scene.trace);
  const auto wrong = trace.firstWrongStep();
  if (!wrong || *wrong > context.scene.step) return figure;
  addWrongCall(figure.emplace_back(Layer{.clip = context.viewport}),
               rectOfCall(context, trace.tree().nodeAt(*wrong)), trace.shown(*wrong));
  return figure;
}

}  // namespace

const Picture programTablePicture{
    .grid = gridOf,
    .placeOf = placeOf,
    .stepAt = stepAt,
    .draw = [](const RenderContext& context) { return drawProgramCells(context, gridOf(context)); },
    .asText = stepsAsText,
    .pageFor = pageFor,
    .leastHeight = 213,
};

const Picture programTreePicture{callTreeGrid, placeOfCall,  stepOfCallAt, drawTree,
                                 stepsAsText,  callTreePage, 220};

}  // namespace coinline
