// The gap table of a very long row: a heat map from afar, and the usual cells from near.
#include <algorithm>
#include <cmath>

#include "chart.h"
#include "coin_strip.h"
#include "map_guide.h"
#include "table_arrows.h"
#include "table_cells.h"

namespace coinline {
namespace {

constexpr int mostPathPoints = 240;

Ink heatOf(std::optional<Coin> value, Chart::Scale scale) {
  if (!value) return Ink::Cell;
  // A stand-in from an earlier view may lie beyond the scale.
  const Coin offset = std::clamp(*value, scale.least, scale.most) - scale.neutral();
  if (offset == 0) return heatInk(0);
  const Coin reach = offset < 0 ? scale.least - scale.neutral() : scale.most - scale.neutral();
  const auto level = static_cast<int>((offset * 2 * heatLevels + reach) / (2 * reach));
  return heatInk(offset < 0 ? -level : level);
}

Mosaic heatMap(const Spotlight& spotlight, const TableGeometry& geometry, const Chart& chart) {
  const LongTable& table = *spotlight.trace.map();
  const int stride = chart.stride();
  const int count = spotlight.trace.count();
  return mosaicOf(geometry, stride, [&](Interval corner) {
    const bool isFilled = table.stepOf(sampleOf(corner, stride, count)) <= spotlight.step;
    return isFilled ? heatOf(chart.near(corner), chart.scale()) : Ink::Cell;
  });
}

/// The moves of the perfect game, by number, whose intervals can lie in view.
Grid::Range movesInView(const TableGeometry& geometry, int count) {
  const auto rows = geometry.visibleRows();
  const auto columns = geometry.visibleColumns();
  return {std::clamp(count - (columns.end - rows.first) - 1, 0, count),
          std::clamp(count - (columns.first - rows.end), 0, count)};
}

void addPerfectGame(Layer& layer, const Trace& trace, const TableGeometry& geometry) {
  const auto [first, end] = movesInView(geometry, trace.count());
  const int stride = 1 + (end - first) / mostPathPoints;
  const auto pointAfter = [&](int moves) {
    return geometry.cell(trace.map()->restAfter(std::min(moves, trace.count() - 1))).centre();
  };
  for (int moves = first / stride * stride; moves < end - 1; moves += stride) {
    const Arrow line{pointAfter(moves), pointAfter(moves + stride), Ink::Strong, 2};
    if (geometry.body().inset(-20, -20).contains(line.to)) layer.arrows.push_back(line);
  }
}

void addOverview(Figure& figure, const Spotlight& spotlight, const TableGeometry& geometry) {
  Layer layer{.clip = geometry.body()};
  // The last squares reach past the table.
  const int last = spotlight.trace.count() - 1;
  const Rect corner = geometry.cell({last, last});
  layer.clip.width = std::min(layer.clip.width, corner.right() + 1 - layer.clip.x);
  layer.clip.height = std::min(layer.clip.height, corner.bottom() + 1 - layer.clip.y);
  if (spotlight.chart != nullptr) layer.mosaic = heatMap(spotlight, geometry, *spotlight.chart);
  figure.push_back(std::move(layer));

  // A game may run along the very edge.
  Layer& lines = figure.emplace_back(Layer{.clip = geometry.body().inset(-2, -2)});
  if (spotlight.step == spotlight.trace.lastStep()) {
    addPerfectGame(lines, spotlight.trace, geometry);
  } else {
    const int length = spotlight.trace.cellNear(spotlight.step).length();
    addDiagonalsToFill(lines, geometry, length, spotlight.trace.count());
    addCurrentDiagonal(lines, geometry, length);
  }
  if (!spotlight.focus) return;
  const Point centre = geometry.cell(spotlight.focus->cell).centre();
  if (geometry.body().inset(-1, -1).contains(centre))
    figure.push_back(ringAround(centre, geometry.viewport()));
}

Figure drawMap(const Shot& shot) {
  const TableGeometry geometry(shot);
  Spotlight spotlight(shot);
  const Trace& trace = spotlight.trace;
  if (geometry.numeralSize() > 0) {
    if (shot.lesson.atEnd() && !spotlight.focus) {
      const auto [first, end] = movesInView(geometry, trace.count());
      for (int moves = first; moves < end; ++moves) {
        spotlight.moves.push_back({trace.map()->restAfter(moves),
                                   trace.moves()[moves] == 'L' ? Side::Left : Side::Right});
      }
    }
    return drawTable(spotlight, geometry);
  }
  Figure figure;
  addOverview(figure, spotlight, geometry);
  // Squares on the diagonal reach to its left.
  addRowLabels(
      figure, geometry,
      static_cast<float>(shot.chart == nullptr ? 0 : shot.chart->stride()) * geometry.pitch().x +
          6);
  addCoinStrip(figure, spotlight, geometry);
  if (geometry.camera().fits() && isBarelyFilled(shot.lesson, geometry.camera()))
    figure.push_back(fillingGuide(geometry, trace.count()));
  return figure;
}

/// From afar, the cell whose colour is under the point.
std::optional<Step> stepInMap(const Shot& shot, Point point) {
  const auto cell = TableGeometry(shot).cellAt(point);
  if (!cell) return std::nullopt;
  const Trace& trace = *shot.lesson.trace;
  const int stride = shot.chart == nullptr ? 1 : shot.chart->stride();
  const Interval corner{cell->i / stride * stride, cell->j / stride * stride};
  return trace.stepOf(sampleOf(corner, stride, trace.count()), shot.lesson.step);
}

}  // namespace

const Picture mapPicture{
    .grid = tableGrid,
    .placeOf = placeOfCell,
    .stepAt = stepInMap,
    .draw = drawMap,
    .asText = cellsAsText,
    .pageFor = nullptr,
    .leastHeight = 240,
};

}  // namespace coinline
