// What a map shows where it is still empty: the diagonals to come, and which way the filling goes.
#include "base/characters.h"
#include "problems/coins/coin.h"
#include "problems/coins/map/map_picture.h"

namespace coinline {
namespace {

/// As far as it crosses the view, since its ends may lie too far out to draw precisely.
void addDiagonal(Layer& layer, const TableGeometry& geometry, int length, Ink ink,
                 float thickness) {
  const auto rows = geometry.visibleRows();
  const auto columns = geometry.visibleColumns();
  const int top = std::max(rows.first, columns.first - length + 1);
  const int bottom = std::min(rows.end - 1, columns.end - length);
  if (top >= bottom) return;
  layer.arrows.push_back({geometry.cell({top, top + length - 1}).centre(),
                          geometry.cell({bottom, bottom + length - 1}).centre(), ink, thickness});
}

Rect tagAround(std::string_view text, float size) {
  return {0, 0, monoWidth(columnsOf(text), size) * 0.88F + size, 2 * size};
}

}  // namespace

bool isBarelyFilled(const Scene& scene, Camera camera) {
  const Trace& trace = scene.trace;
  assert(trace.isOnDemand());
  return scene.step == 0 ||
         (camera.fits() && trace.cellNear(scene.step).length() < trace.count() / 25);
}

void addDiagonalsToFill(Layer& layer, const TableGeometry& geometry, int length, int count) {
  constexpr float leastSpacing = 14;
  const auto rows = geometry.visibleRows();
  const auto columns = geometry.visibleColumns();
  const auto stride =
      static_cast<int>(roundedUp(static_cast<Coin>(std::ceil(leastSpacing / geometry.pitch().x))));
  const int shortest = std::max(length, columns.first - rows.end);
  for (int each = (shortest / stride + 1) * stride; each < columns.end - rows.first; each += stride)
    addDiagonal(layer, geometry, each, Ink::Outline, 1);

  // The first row and the last column, where they are in view and not filled.
  const auto addEdge = [&](Interval from, Interval to) {
    if (from.length() < to.length())
      layer.arrows.push_back(
          {geometry.cell(from).centre(), geometry.cell(to).centre(), Ink::Muted, 1.5F});
  };
  if (rows.first == 0) addEdge({0, std::max(columns.first, length - 1)}, {0, columns.end - 1});
  if (columns.end == count)
    addEdge({std::min(rows.end - 1, count - length), count - 1}, {rows.first, count - 1});
}

void addCurrentDiagonal(Layer& layer, const TableGeometry& geometry, int length) {
  addDiagonal(layer, geometry, length, Ink::GoldRim, 3);
}

Layer fillingGuide(const TableGeometry& geometry, int count) {
  assert(geometry.camera().fits());
  // The dot on the corner may reach past the view.
  Layer layer{.clip = geometry.viewport().inset(-6, 0)};
  const Point origin = geometry.cell({0, 0}).centre();
  const Point corner = geometry.cell({0, count - 1}).centre();
  const Point span = geometry.cell({count - 1, count - 1}).centre() - origin;
  const float size = span.x < 420 ? 11 : 14;
  const std::string startText = format(tr("Start: single coins"));
  const std::string endText = format(tr("The whole row: the answer"));
  Rect start = tagAround(startText, size);
  Rect end = tagAround(endText, size);
  // The first rests on the diagonal, as low as it fits, and the second hangs from the corner.
  const Point foot = origin + span * std::min(0.55F, 1 - (start.width + 10) / span.x);
  start.x = foot.x + 4;
  start.y = foot.y - start.height - 2;
  end.x = corner.x - end.width - 10;
  end.y = corner.y + 10;
  layer.boxes.push_back({.rect = Rect::around(corner, 12, 12), .radius = 6, .fill = Ink::Strong});
  const float rise = start.y - end.bottom();
  if (rise < 4) return layer;

  layer.boxes.push_back({.rect = start, .radius = size, .fill = Ink::Gold, .stroke = Ink::GoldRim});
  layer.boxes.push_back({.rect = end, .radius = size, .fill = Ink::Strong});
  layer.write(start.centre(), startText, {Face::SansBold, size, Ink::OnGold});
  layer.write(end.centre(), endText, {Face::SansBold, size, Ink::OnStrong});
  if (rise < 24) return layer;
  const Point from{start.x + start.width * 0.3F, start.y - 6};
  const Point to{std::min(from.x + rise, end.right() - size), end.bottom() + 6};
  layer.arrows.push_back({from, to, Ink::Strong, 2.5F, std::min(12.0F, rise / 3)});
  return layer;
}

}  // namespace coinline
