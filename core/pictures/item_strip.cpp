// The items above their columns, and the indices along both edges of the table.
#include <cstdlib>

#include "base/characters.h"
#include "pictures/table.h"

namespace coinline {
namespace {

constexpr TextStyle indexStyle{Face::Mono, 11, Ink::Muted};

/// Labels every index, or every 2nd, 5th, 10th and so on: the first that leaves room.
int strideFor(float needed, float pitch) {
  return static_cast<int>(roundedUp(static_cast<Value>(std::ceil(needed / pitch))));
}

/// The first index from there on that is shown as a multiple.
int firstMultiple(int from, int stride) {
  return (shownIndex(from) + stride - 1) / stride * stride - shownIndex(0);
}

std::string labelOf(std::string_view name, int index) {
  return format("{0}={1}", name, shownIndex(index));
}

}  // namespace

void addItemStrip(Figure& figure, const Highlights& highlights, const TableGeometry& geometry) {
  const Rect body = geometry.body();
  Layer layer{.clip = {body.x, geometry.viewport().y, body.width, geometry.viewport().height}};
  highlights.scene.style.items->addItems(layer, highlights, geometry);
  addMoveBrackets(layer, highlights, geometry);
  figure.push_back(std::move(layer));
  addColumnLabels(figure, geometry, highlights.scene.trace.count(),
                  geometry.isLine() ? highlights.scene.style.table : TableShape::Interval);
}

void addColumnLabels(Figure& figure, const TableGeometry& geometry, int count, TableShape shape) {
  const std::string_view indexName = columnIndexOf(shape);
  const Rect body = geometry.body();
  Layer layer{.clip = geometry.viewport()};
  const float labelWidth = monoWidth(columnsOf(labelOf(indexName, count - 1)), indexStyle.size);
  const int stride =
      strideFor(labelWidth + (geometry.pitch().x < 1 ? 16.0F : 5.0F), geometry.pitch().x);
  const auto [first, end] = geometry.visibleColumns();
  for (int j = firstMultiple(first, stride); j < end; j += stride) {
    const std::string index = labelOf(indexName, j);
    const float reach = monoWidth(columnsOf(index), indexStyle.size) / 2;
    const float x = geometry.itemCentre(j).x;
    const float inView = std::max(body.x + reach, std::min(x, body.right() - reach));
    // Nudged any further, it would run into its neighbour.
    const float slack = static_cast<float>(stride) * geometry.pitch().x - 2 * reach - 2;
    if (x < body.x - 1 || x > body.right() || std::abs(inView - x) > slack) continue;
    layer.write({inView, geometry.columnLabelY()}, index, indexStyle);
  }
  figure.push_back(std::move(layer));
}

void addRowLabels(Figure& figure, const TableGeometry& geometry, float clearance) {
  const Rect body = geometry.body();
  // The last row may be thinner than its label.
  Layer layer{.clip = geometry.viewport().inset(0, -indexStyle.size / 2)};
  const float pitch = geometry.pitch().y;
  const int stride = strideFor(pitch < 1 ? 30 : indexStyle.size + 2, pitch);
  const auto [first, end] = geometry.visibleRows();
  for (int i = firstMultiple(first, stride); i < end; i += stride) {
    const Point start = geometry.cell({i, i}).midLeft();
    if (!body.inset(0, -0.5F).contains({std::max(start.x, body.x), start.y})) continue;
    layer.write({std::max(start.x - clearance, body.x) - 6, start.y},
                labelOf(currentNotation().first, i), indexStyle, Align::End);
  }
  figure.push_back(std::move(layer));
}

}  // namespace coinline
