#include "table_figure.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "coin_strip.h"
#include "motion.h"
#include "spotlight.h"
#include "view.h"

namespace coinline {
namespace {

constexpr float smallestOutlinedRow = 18;
constexpr float smallestMarkedRow = 10;

Spotlight spotlightOn(const Lesson& lesson, const TableGeometry& geometry, float phase) {
  const Trace& trace = *lesson.trace;
  Spotlight spotlight{.lesson = lesson, .trace = trace, .geometry = geometry};
  spotlight.focus = trace.writeAt(stepInFocus(lesson));
  if (lesson.inspected) return spotlight;
  if (lesson.atEnd()) {
    const auto traced =
        static_cast<std::size_t>(std::ceil(phase * static_cast<float>(trace.count())));
    spotlight.moves = std::span(trace.line()).first(traced);
  } else if (geometry.numeralSize() > 0) {
    spotlight.phase = phase;
  }
  return spotlight;
}

/// A cell too small for its number shows its best move instead.
Ink shadeFor(const Write& write) {
  if (!write.candidates || write.candidates->left == write.candidates->right) return Ink::Outline;
  return shadeOf(write.candidates->isBest(Side::Left) ? Side::Left : Side::Right);
}

void addNumber(Layer& layer, const Spotlight& spotlight, Interval cell, Face face, Ink ink,
               float opacity = 1) {
  const float size = spotlight.geometry.numeralSize();
  if (size == 0 || opacity == 0) return;
  layer.labels.push_back({spotlight.geometry.cell(cell).centre(),
                          std::to_string(spotlight.trace.writeOf(cell).value),
                          {face, size, ink},
                          Align::Centre,
                          opacity});
}

Layer plainCells(const Spotlight& spotlight) {
  const TableGeometry& geometry = spotlight.geometry;
  const Trace& trace = spotlight.trace;
  const int step = spotlight.lesson.step;
  const int shownStep = spotlight.phase < 1 ? step - 1 : step;
  const auto current = trace.writeAt(step);
  const bool hasNumbers = geometry.numeralSize() > 0;
  const bool outlined = geometry.pitch().y >= smallestOutlinedRow;
  const float radius = geometry.cellRadius();
  const auto rows = geometry.visibleRows();
  const auto columns = geometry.visibleColumns();

  Layer layer{.clip = geometry.body()};
  for (int i = rows.first; i < rows.end; ++i) {
    for (int j = std::max(i, columns.first); j < columns.end; ++j) {
      const Interval cell{i, j};
      const bool onDiagonal = current && cell.length() == current->cell.length();
      Box box{.rect = geometry.cell(cell), .radius = radius};
      if (trace.isFilled(cell, shownStep)) {
        box.fill = hasNumbers ? Ink::Cell : shadeFor(trace.writeOf(cell));
        if (hasNumbers) addNumber(layer, spotlight, cell, Face::Mono, Ink::Text);
      } else if (outlined) {
        box.stroke = Ink::Outline;
        box.dashed = true;
      } else {
        box.fill = Ink::Page;
      }
      if (onDiagonal) box.fill = hasNumbers ? Ink::Diagonal : Ink::Coin;
      layer.boxes.push_back(box);
    }
  }
  return layer;
}

/// Paints over a plain cell in the colour of a move.
void addSideCell(Layer& layer, const Spotlight& spotlight, Interval cell, Side side,
                 bool emphatic) {
  const TableGeometry& geometry = spotlight.geometry;
  Box box{.rect = geometry.cell(cell), .radius = geometry.cellRadius(), .fill = inkOf(side)};
  if (geometry.numeralSize() > 0) {
    box.fill = tintOf(side);
    box.stroke = inkOf(side);
    box.thickness = emphatic && geometry.pitch().y >= smallestOutlinedRow ? 2.5F : 1.25F;
  }
  layer.boxes.push_back(box);
  addNumber(layer, spotlight, cell, Face::MonoBold, inkOf(side));
}

/// Across the gap between two neighbouring cells, reaching into each only as far as is free.
void addArrow(Layer& layer, const Spotlight& spotlight, Interval from, Interval to, Side side) {
  const TableGeometry& geometry = spotlight.geometry;
  if (geometry.pitch().y < smallestMarkedRow) return;
  const Rect start = geometry.cell(from);
  const Point a = start.centre();
  const Point b = geometry.cell(to).centre();
  const bool vertical = from.j == to.j;
  const float size = geometry.numeralSize();
  const float distance = vertical ? geometry.pitch().y : geometry.pitch().x;
  const float numerals = vertical ? size : monoWidth(spotlight.trace.widestValue(), size) + 2;
  const float length = std::clamp(distance - numerals, 6.0F, geometry.pitch().y * 0.42F + 2);
  const float reach = length / distance / 2;
  const float head = std::min(length * 0.7F, 4 + geometry.pitch().y * 0.12F);
  layer.arrows.push_back({mix(a, b, 0.5F - reach), mix(a, b, 0.5F + reach), inkOf(side),
                          std::max(1.5F, head * 0.27F), head});
}

void addFocus(Layer& layer, const Spotlight& spotlight, const Write& write) {
  const TableGeometry& geometry = spotlight.geometry;
  const Rect rect = geometry.cell(write.cell);
  const float solid = settledShare(spotlight.phase);
  if (write.candidates) {
    for (const Side side : {Side::Left, Side::Right}) {
      const Interval source = afterTaking(write.cell, side);
      addSideCell(layer, spotlight, source, side, write.candidates->isBest(side));
      addArrow(layer, spotlight, source, write.cell, side);
    }
  }
  if (solid < 1)
    layer.boxes.push_back(
        {.rect = rect, .radius = geometry.cellRadius(), .stroke = Ink::Strong, .thickness = 2});
  layer.boxes.push_back(
      {.rect = rect, .radius = geometry.cellRadius(), .fill = Ink::Strong, .opacity = solid});
  addNumber(layer, spotlight, write.cell, Face::MonoBold, Ink::OnStrong, solid);
}

/// A speck is easy to lose, so it gets a ring.
Layer ringAround(const TableGeometry& geometry, Interval cell) {
  Layer layer{.clip = geometry.viewport()};
  const Point centre = geometry.cell(cell).centre();
  if (geometry.pitch().y < smallestMarkedRow && geometry.body().contains(centre)) {
    layer.boxes.push_back({.rect = Rect::around(centre, 22, 22),
                           .radius = 11,
                           .stroke = Ink::Strong,
                           .thickness = 2});
  }
  return layer;
}

void addGame(Layer& layer, const Spotlight& spotlight) {
  const TableGeometry& geometry = spotlight.geometry;
  for (const Move& move : spotlight.moves) {
    if (!geometry.body().overlaps(geometry.cell(move.from))) continue;
    addSideCell(layer, spotlight, move.from, move.side, true);
    if (move.from.length() == 1) continue;
    const Interval next = afterTaking(move.from, move.side);
    addArrow(layer, spotlight, move.from, next, move.side);
    if (geometry.pitch().y < smallestMarkedRow) {
      layer.arrows.push_back(
          {geometry.cell(move.from).centre(), geometry.cell(next).centre(), Ink::Strong, 2});
    }
  }
}

}  // namespace

Figure tableFigure(const Lesson& lesson, const TableGeometry& geometry, float phase) {
  const Spotlight spotlight = spotlightOn(lesson, geometry, phase);
  Figure figure;
  figure.push_back(plainCells(spotlight));
  Layer highlights{.clip = geometry.body()};
  if (spotlight.focus) addFocus(highlights, spotlight, *spotlight.focus);
  addGame(highlights, spotlight);
  figure.push_back(std::move(highlights));
  if (spotlight.focus) figure.push_back(ringAround(geometry, spotlight.focus->cell));
  addRowLabels(figure, spotlight);
  addCoinStrip(figure, spotlight);
  addTravellers(figure, spotlight);
  return figure;
}

}  // namespace coinline
