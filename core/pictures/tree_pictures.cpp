// The tree of a search: alone, and with the table that it fills and the call stack.
#include "pictures/call_tree.h"
#include "pictures/table.h"

namespace coinline {
namespace {

constexpr float headingHeight = 20;
constexpr float frameHeight = 20;
constexpr float stackWidth = 170;
constexpr float stackGap = 12;
constexpr float treeGap = 4;
constexpr float sideMargin = 6;

struct Regions {
  RenderContext tree;
  RenderContext table;
  Rect stack;
};

/// The tree is wide, so it has the top to itself. On paper the table takes what its numbers need.
Regions regionsOf(const RenderContext& context) {
  const bool isPrinted = context.printedSize > 0;
  const Rect printed = isPrinted ? tablePage(context.scene.trace, context.printedSize) : Rect{};
  RenderContext tree = context;
  const float height = isPrinted ? headingHeight + printed.height
                                 : std::max(130.0F, context.viewport.height * 0.44F);
  Rect lower = tree.viewport.cutBottom(height, treeGap).inset(sideMargin, 0);
  lower.cutTop(headingHeight);
  const Rect stack = lower.cutLeft(std::min(stackWidth, lower.width * 0.38F), stackGap);
  if (isPrinted) lower.width = printed.width;
  return {.tree = tree, .table = {context.scene, lower, {}, context.phase}, .stack = stack};
}

Rect cachedTreePage(const Scene& scene, float numeralSize) {
  const Rect tree = callTreePage(scene, numeralSize);
  const Rect table = tablePage(scene.trace, numeralSize);
  return {0, 0, std::max(tree.width, stackWidth + stackGap + table.width + 2 * sideMargin),
          tree.height + treeGap + headingHeight + table.height};
}

/// The newest call is on top. When they do not all fit, the oldest are counted instead.
void addStack(Layer& layer, const Scene& scene, Rect room) {
  const auto stack = scene.trace.tree().stackAt(scene.focusStep);
  const auto fit = static_cast<std::size_t>(std::max(2.0F, room.height / (frameHeight + 2)));
  const std::size_t shown = stack.size() <= fit ? stack.size() : fit - 1;
  for (std::size_t index = 0; index < shown; ++index) {
    const Interval cell = stack[stack.size() - 1 - index]->cell;
    const std::string call = scene.style.nameOf(cell);
    const Rect frame = room.cutTop(frameHeight, 2);
    layer.boxes.push_back(
        {.rect = frame, .radius = 5, .fill = index == 0 ? Ink::Strong : Ink::Cell});
    layer.write(frame.centre(), call,
                {Face::Mono, std::max(8.0F, fittingSize(call.size(), frame.width - 4, 12)),
                 index == 0 ? Ink::OnStrong : Ink::Text});
  }
  const std::string rest =
      stack.empty() ? format(tr("empty")) : format(tr("and {0} more"), stack.size() - shown);
  if (stack.empty() || shown < stack.size())
    layer.write(room.cutTop(frameHeight).midLeft(), rest, {Face::Sans, 12, Ink::Muted},
                Align::Start);
}

Figure drawCachedTree(const RenderContext& context) {
  const Regions regions = regionsOf(context);
  Figure figure = drawCallTree(regions.tree);
  // On paper nobody can point at a cell to learn which it is.
  const bool isLabelled = context.printedSize > 0;
  const TableGeometry geometry(regions.table, isLabelled ? Shape::Triangle : Shape::BareTriangle);
  Highlights highlights(regions.table);
  highlights.moves.clear();  // A search may skip cells of the solution.
  addCells(figure, highlights, geometry, {.filled = Ink::Diagonal, .tintsPass = false});
  if (isLabelled) {
    addRowLabels(figure, geometry);
    addItemStrip(figure, highlights, geometry);
  }

  Layer layer{.clip = context.viewport};
  const TextStyle heading{Face::SansBold, 12, Ink::Muted};
  const float y = regions.stack.y - headingHeight / 2;
  layer.write({regions.stack.x, y}, tr("Call stack"), heading, Align::Start);
  layer.write({geometry.body().centre().x, y}, tr("Remembered: dp[i][j]"), heading);
  addStack(layer, context.scene, regions.stack);
  figure.push_back(std::move(layer));
  return figure;
}

std::optional<Step> stepInCachedTree(const RenderContext& context, Point point) {
  const Regions regions = regionsOf(context);
  if (regions.tree.viewport.contains(point)) return stepOfCallAt(regions.tree, point);
  return stepOfCellAt(context.scene, TableGeometry(regions.table, Shape::BareTriangle), point);
}

TextTable treeAsText(const Scene& scene) {
  const Trace& trace = scene.trace;
  const auto& nodes = trace.tree().nodes();
  const auto made =
      std::ranges::upper_bound(nodes, scene.focusStep, {}, &Node::firstStep) - nodes.begin();
  TextTable table{format(tr("The latest calls, in the order made.")),
                  {{format(tr("Call")), format(scene.style.items->plural), format(tr("Value")),
                    format(tr("Times searched"))}}};
  for (auto index = std::max<std::ptrdiff_t>(0, made - mostInTextTable); index < made; ++index) {
    const Node& node = nodes[index];
    table.rows.push_back({scene.style.nameOf(node.cell),
                          joinValues(scene.items.subspan(node.cell.i, node.cell.length()), ", "),
                          format(node.lastStep <= scene.step ? "{0}" : tr("still open"),
                                 trace.event(node.lastStep).value),
                          std::to_string(node.timesSeen)});
  }
  return table;
}

}  // namespace

const Picture cachedTreePicture{
    .grid = [](const RenderContext& context) { return callTreeGrid(regionsOf(context).tree); },
    .placeOf = placeOfCall,
    .stepAt = stepInCachedTree,
    .draw = drawCachedTree,
    .asText = cellsAsText,
    .pageFor = cachedTreePage,
    .leastHeight = 250,
};

const Picture treePicture{callTreeGrid, placeOfCall,  stepOfCallAt, drawCallTree,
                          treeAsText,   callTreePage, 220};

}  // namespace coinline
