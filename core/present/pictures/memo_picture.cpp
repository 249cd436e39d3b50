// The search tree, with the table that it fills and the call stack.
#include <algorithm>

#include "call_tree.h"
#include "coin_strip.h"
#include "memo_words.h"
#include "numerals.h"
#include "say.h"
#include "table_cells.h"

namespace coinline {
namespace {

constexpr float headingHeight = 20;
constexpr float frameHeight = 20;
constexpr float stackWidth = 170;
constexpr float stackGap = 12;
constexpr float treeGap = 4;
constexpr float sideMargin = 6;

struct Parts {
  Shot tree;
  Shot table;
  Rect stack;
};

/// The tree is wide, so it has the top to itself. On paper the table takes what its numbers need.
Parts partsOf(const Shot& shot) {
  const bool isPrinted = shot.printedSize > 0;
  const Rect printed = isPrinted ? tablePage(*shot.lesson.trace, shot.printedSize) : Rect{};
  Shot tree = shot;
  const float height =
      isPrinted ? headingHeight + printed.height : std::max(130.0F, shot.viewport.height * 0.44F);
  Rect lower = tree.viewport.cutBottom(height, treeGap).inset(sideMargin, 0);
  lower.cutTop(headingHeight);
  const Rect stack = lower.cutLeft(std::min(stackWidth, lower.width * 0.38F), stackGap);
  if (isPrinted) lower.width = printed.width;
  return {.tree = tree, .table = {shot.lesson, lower, {}, shot.phase}, .stack = stack};
}

Rect memoPage(const Lesson& lesson, float numeralSize) {
  const Rect tree = callTreePage(lesson, numeralSize);
  const Rect table = tablePage(*lesson.trace, numeralSize);
  return {0, 0, std::max(tree.width, stackWidth + stackGap + table.width + 2 * sideMargin),
          tree.height + treeGap + headingHeight + table.height};
}

/// The newest call is on top. When they do not all fit, the oldest are counted instead.
void addStack(Layer& layer, const Lesson& lesson, Rect room) {
  const auto stack = lesson.trace->tree().stackAt(stepInFocus(lesson));
  const auto fit = static_cast<std::size_t>(std::max(2.0F, room.height / (frameHeight + 2)));
  const std::size_t shown = stack.size() <= fit ? stack.size() : fit - 1;
  for (std::size_t index = 0; index < shown; ++index) {
    const Interval cell = stack[stack.size() - 1 - index]->cell;
    const std::string call = say("best({0}, {1})", cell.i, cell.j);
    const Rect frame = room.cutTop(frameHeight, 2);
    layer.boxes.push_back(
        {.rect = frame, .radius = 5, .fill = index == 0 ? Ink::Strong : Ink::Cell});
    layer.labels.push_back(
        {frame.centre(),
         call,
         {Face::Mono, std::max(8.0F, fittingSize(call.size(), frame.width - 4, 12)),
          index == 0 ? Ink::OnStrong : Ink::Text}});
  }
  const std::string rest =
      stack.empty() ? say(words::emptyStack) : say(words::moreCalls, stack.size() - shown);
  if (stack.empty() || shown < stack.size()) {
    layer.labels.push_back(
        {room.cutTop(frameHeight).midLeft(), rest, {Face::Sans, 12, Ink::Muted}, Align::Start});
  }
}

Figure drawMemo(const Shot& shot) {
  const Parts parts = partsOf(shot);
  Figure figure = drawCallTree(parts.tree);
  // On paper nobody can point at a cell to learn which it is.
  const bool isLabelled = shot.printedSize > 0;
  const TableGeometry geometry(parts.table, isLabelled ? Shape::Triangle : Shape::BareTriangle);
  Spotlight spotlight(parts.table);
  spotlight.moves.clear();  // Every other move of the game leads to a cell that is never filled.
  addCells(figure, spotlight, geometry, {.filled = Ink::Diagonal, .tintsPass = false});
  if (isLabelled) {
    addRowLabels(figure, geometry);
    addCoinStrip(figure, spotlight, geometry);
  }

  Layer layer{.clip = shot.viewport};
  const Type heading{Face::SansBold, 12, Ink::Muted};
  const float y = parts.stack.y - headingHeight / 2;
  layer.labels.push_back({{parts.stack.x, y}, say(words::callStack), heading, Align::Start});
  layer.labels.push_back({{geometry.body().centre().x, y}, say(words::remembered), heading});
  addStack(layer, shot.lesson, parts.stack);
  figure.push_back(std::move(layer));
  return figure;
}

std::optional<Step> stepInMemo(const Shot& shot, Point point) {
  const Parts parts = partsOf(shot);
  if (parts.tree.viewport.contains(point)) return stepOfCallAt(parts.tree, point);
  return stepOfCellAt(shot.lesson, TableGeometry(parts.table, Shape::BareTriangle), point);
}

}  // namespace

const Picture memoPicture{
    .grid = [](const Shot& shot) { return callTreeGrid(partsOf(shot).tree); },
    .placeOf = placeOfCall,
    .stepAt = stepInMemo,
    .draw = drawMemo,
    .asText = cellsAsText,
    .pageFor = memoPage,
    .leastHeight = 250,
};

}  // namespace coinline
