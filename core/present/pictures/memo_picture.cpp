// The search tree, with the table that it fills and the call stack.
#include <algorithm>

#include "call_tree.h"
#include "memo_words.h"
#include "numerals.h"
#include "say.h"
#include "table_cells.h"

namespace coinline {
namespace {

constexpr float headingHeight = 20;
constexpr float frameHeight = 20;

struct Parts {
  Shot tree;
  Shot table;
  Rect stack;
};

/// The tree is wide, so it has the top to itself.
Parts partsOf(const Shot& shot) {
  Rect rest = shot.viewport;
  Rect lower = rest.cutBottom(std::max(130.0F, rest.height * 0.44F), 4).inset(6, 0);
  lower.cutTop(headingHeight);
  const Rect stack = lower.cutLeft(std::min(170.0F, lower.width * 0.38F), 12);
  return {.tree = {shot.lesson, rest, shot.camera, shot.phase},
          .table = {shot.lesson, lower, {}, shot.phase},
          .stack = stack};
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

Figure draw(const Shot& shot) {
  const Parts parts = partsOf(shot);
  Figure figure = drawCallTree(parts.tree);
  const TableGeometry geometry(parts.table, Shape::BareTriangle);
  Spotlight spotlight(parts.table);
  spotlight.moves.clear();  // Every other move of the game leads to a cell that is never filled.
  addCells(figure, spotlight, geometry, {.filled = Ink::Diagonal, .tintsPass = false});

  Layer layer{.clip = shot.viewport};
  const Type heading{Face::SansBold, 12, Ink::Muted};
  const float y = parts.stack.y - headingHeight / 2;
  layer.labels.push_back({{parts.stack.x, y}, say(words::callStack), heading, Align::Start});
  layer.labels.push_back({{geometry.body().centre().x, y}, say(words::remembered), heading});
  addStack(layer, shot.lesson, parts.stack);
  figure.push_back(std::move(layer));
  return figure;
}

std::optional<Step> stepAt(const Shot& shot, Point point) {
  const Parts parts = partsOf(shot);
  if (parts.tree.viewport.contains(point)) return stepOfCallAt(parts.tree, point);
  return stepOfCellAt(shot.lesson, TableGeometry(parts.table, Shape::BareTriangle), point);
}

}  // namespace

const Picture memoPicture{
    .grid = [](const Shot& shot) { return callTreeGrid(partsOf(shot).tree); },
    .placeOf = placeOfCall,
    .stepAt = stepAt,
    .draw = draw,
    .asText = cellsAsText,
    .leastHeight = 250,
};

}  // namespace coinline
