// Arrows between cells, kept clear of the numbers, and a ring for what is too small to point at.
#include "pictures/table.h"

namespace coinline {
namespace {

/// Across the gap between two neighbours, reaching into each only as far as is free.
void addShortArrow(Layer& layer, const TableGeometry& geometry, const Scene& scene, Interval from,
                   Interval to, Ink ink) {
  const Point a = geometry.cell(from).centre();
  const Point b = geometry.cell(to).centre();
  const bool vertical = from.j == to.j;
  const float size = geometry.numeralSize() * (vertical && scene.verdict.isFlawed() ? 1.7F : 1);
  const float distance = vertical ? geometry.pitch().y : geometry.pitch().x;
  const float numerals = vertical ? size : monoWidth(scene.trace.widestValue(), size) + 2;
  const float length = std::clamp(distance - numerals, 6.0F, geometry.pitch().y * 0.42F + 2);
  const float reach = length / distance / 2;
  const float head = std::min(length * 0.7F, 4 + geometry.pitch().y * 0.12F);
  layer.arrows.push_back(
      {mix(a, b, 0.5F - reach), mix(a, b, 0.5F + reach), ink, std::max(1.5F, head * 0.27F), head});
}

/// Corner to corner, or along the edge of the cell in between. `lane` parts two that share a way.
void addLongArrow(Layer& layer, const TableGeometry& geometry, Interval from, Interval to, Ink ink,
                  float lane) {
  const Rect start = geometry.cell(from);
  const Point half{start.width / 2, start.height / 2};
  const auto sign = [](int difference) {
    return static_cast<float>(std::clamp(difference, -1, 1));
  };
  const Point way{sign(to.j - from.j), sign(to.i - from.i)};
  const Point toEdge{way.x * half.x * 0.72F, way.y * half.y * 0.66F};
  Point aside{lane * 4, lane * 4};
  if (way.x == 0) aside = {half.x * 0.76F, 0};
  if (way.y == 0) aside = {0, -half.y * 0.7F};
  const float head = std::min(11.0F, 3 + geometry.pitch().y * 0.1F);
  layer.arrows.push_back({start.centre() + toEdge + aside,
                          geometry.cell(to).centre() - toEdge + aside, ink,
                          std::max(1.5F, head * 0.25F), head});
}

/// Down from a cell of a line, along, and up into another. One from further away passes lower.
void addBentArrow(Layer& layer, const TableGeometry& geometry, Interval from, Interval to,
                  Ink ink) {
  const Rect start = geometry.cell(from);
  const Rect end = geometry.cell(to);
  const float way = start.x > end.x ? 1 : -1;
  const auto lane = static_cast<float>(std::clamp(std::abs(to.length() - from.length()), 1, 3));
  const float depth = geometry.pitch().y * 0.19F;
  const Point down{0, depth * lane};
  const Point foot{start.centre().x - way * start.width * 0.3F, start.bottom()};
  const Point tip{end.centre().x + way * end.width * (0.25F - 0.22F * lane), end.bottom()};
  layer.arrows.push_back({foot, foot + down, ink, 2});
  layer.arrows.push_back({foot + down + Point{way, 0}, tip + down - Point{way, 0}, ink, 2});
  layer.arrows.push_back({tip + down, tip, ink, 2, std::min(8.0F, depth * 0.8F)});
}

}  // namespace

void addReadArrow(Layer& layer, const TableGeometry& geometry, const Scene& scene, Interval from,
                  Interval to, Ink ink) {
  if (geometry.pitch().y < smallestMarkedRow) return;
  if (geometry.isLine()) {
    addBentArrow(layer, geometry, from, to, ink);
  } else if (from == afterTaking(to, Side::Left) || from == afterTaking(to, Side::Right)) {
    addShortArrow(layer, geometry, scene, from, to, ink);
  } else {
    addLongArrow(layer, geometry, from, to, ink, 0);
  }
}

void addReadArrows(Layer& layer, const TableGeometry& geometry, const Scene& scene,
                   const Event& event) {
  if (geometry.pitch().y < smallestMarkedRow) return;
  for (const Candidate& candidate : event.candidates) {
    const Side side = event.sideOf(candidate);
    for (const Read& read : candidate.reads) {
      if (event.isShared(read.cell) && !geometry.isLine()) {
        addLongArrow(layer, geometry, read.cell, event.cell, inkOf(side),
                     side == Side::Left ? 1 : -1);
      } else {
        addReadArrow(layer, geometry, scene, read.cell, event.cell, inkOf(side));
      }
    }
  }
}

void addPartArrow(Layer& layer, const TableGeometry& geometry, const Scene& scene, Interval whole,
                  Interval part, Ink ink) {
  if (geometry.pitch().y < smallestMarkedRow) return;
  if (geometry.isLine() || (whole.i != part.i && whole.j != part.j)) {
    addReadArrow(layer, geometry, scene, whole, part, ink);
  } else if (whole.length() == part.length() + 1) {
    addShortArrow(layer, geometry, scene, whole, part, ink);
  } else {
    const Rect from = geometry.cell(whole);
    const Point edge = whole.i == part.i ? Point{-from.width / 2, 0} : Point{0, from.height / 2};
    const float head = std::min(10.0F, 4 + geometry.pitch().y * 0.1F);
    // Along the rims of the cells in between, whose numbers it would otherwise strike out.
    const Point aside =
        whole.i == part.i ? Point{0, -from.height * 0.36F} : Point{from.width * 0.44F, 0};
    layer.arrows.push_back(
        {from.centre() + edge + aside, geometry.cell(part).centre() - edge + aside, ink, 2, head});
  }
}

void addMoveArrow(Layer& layer, const TableGeometry& geometry, const Scene& scene, Move move) {
  if (move.from.length() == 1) return;
  const Interval next = afterTaking(move.from, move.side);
  if (geometry.pitch().y >= smallestMarkedRow) {
    addShortArrow(layer, geometry, scene, move.from, next, inkOf(move.side));
  } else {
    layer.arrows.push_back(
        {geometry.cell(move.from).centre(), geometry.cell(next).centre(), Ink::Strong, 2});
  }
}

Layer ringAround(Point centre, Rect clip) {
  return {.clip = clip, .boxes = {{Rect::around(centre, 22, 22), 11, Ink::None, Ink::Strong, 2}}};
}

}  // namespace coinline
