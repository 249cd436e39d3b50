// The gap table of a very long row: a heat map from afar, and the usual cells from near.
#include "problems/coins/map/map_picture.h"

#include "input/reader.h"
#include "pictures/table.h"
#include "problems/coins/map/map_samples.h"
#include "problems/coins/map/map_trace.h"

namespace coinline {
namespace {

constexpr int mostPathPoints = 240;

Ink heatOf(std::optional<Coin> value, MapSamples::Scale scale) {
  if (!value) return Ink::Cell;
  // A stand-in from an earlier view may lie beyond the scale.
  const Coin offset = std::clamp(*value, scale.least, scale.most) - scale.neutral();
  if (offset == 0) return heatInk(0);
  const Coin reach = offset < 0 ? scale.least - scale.neutral() : scale.most - scale.neutral();
  const auto level = static_cast<int>((offset * 2 * heatLevels + reach) / (2 * reach));
  return heatInk(offset < 0 ? -level : level);
}

Mosaic heatMap(const Highlights& highlights, const TableGeometry& geometry,
               const MapSamples& samples) {
  const MapTrace& map = mapOf(highlights.scene.trace);
  const int stride = samples.stride();
  const int count = highlights.scene.trace.count();
  return mosaicOf(geometry, stride, [&](Interval corner) {
    const Interval sample = sampleOf(corner, stride, count);

    const bool isFilled = map.stepThatWrites(sample) <= highlights.scene.step;
    return isFilled ? heatOf(samples.near(corner), samples.scale()) : Ink::Cell;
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
    return geometry.cell(mapOf(trace).restAfter(std::min(moves, trace.count() - 1))).centre();
  };
  for (int moves = first / stride * stride; moves < end - 1; moves += stride) {
    const Arrow line{pointAfter(moves), pointAfter(moves + stride), Ink::Strong, 2};
    if (geometry.body().inset(-20, -20).contains(line.to)) layer.arrows.push_back(line);
  }
}

void addOverview(Figure& figure, const Highlights& highlights, const TableGeometry& geometry,
                 const MapSamples* samples) {
  Layer layer{.clip = geometry.body()};
  // The last squares reach past the table.
  const int last = highlights.scene.trace.count() - 1;
  const Rect corner = geometry.cell({last, last});
  layer.clip.width = std::min(layer.clip.width, corner.right() + 1 - layer.clip.x);
  layer.clip.height = std::min(layer.clip.height, corner.bottom() + 1 - layer.clip.y);
  if (samples != nullptr) layer.mosaic = heatMap(highlights, geometry, *samples);
  figure.push_back(std::move(layer));

  // A game may run along the very edge.
  Layer& lines = figure.emplace_back(Layer{.clip = geometry.body().inset(-2, -2)});
  if (highlights.scene.step == highlights.scene.trace.lastStep()) {
    addPerfectGame(lines, highlights.scene.trace, geometry);
  } else {
    const int length = highlights.scene.trace.cellNear(highlights.scene.step).length();
    addDiagonalsToFill(lines, geometry, length, highlights.scene.trace.count());
    addCurrentDiagonal(lines, geometry, length);
  }
  if (!highlights.focus) return;
  const Point centre = geometry.cell(highlights.focus->cell).centre();
  if (geometry.body().inset(-1, -1).contains(centre))
    figure.push_back(ringAround(centre, geometry.viewport()));
}

Figure drawMap(const RenderContext& context) {
  const TableGeometry geometry(context);
  Highlights highlights(context);
  const Trace& trace = highlights.scene.trace;
  if (geometry.numeralSize() > 0) {
    if (context.scene.step == trace.lastStep() && !highlights.focus) {
      const auto [first, end] = movesInView(geometry, trace.count());
      for (int moves = first; moves < end; ++moves) {
        highlights.moves.push_back(
            {mapOf(trace).restAfter(moves),
             context.scene.solution[moves] == 'L' ? Side::Left : Side::Right});
      }
    }
    return drawTable(highlights, geometry);
  }
  Figure figure;
  const MapSamples* samples = samplesOf(context);
  addOverview(figure, highlights, geometry, samples);
  // Squares on the diagonal reach to its left.
  addRowLabels(
      figure, geometry,
      static_cast<float>(samples == nullptr ? 0 : samples->stride()) * geometry.pitch().x + 6);
  addItemStrip(figure, highlights, geometry);
  if (geometry.camera().fits() && isBarelyFilled(context.scene, geometry.camera()))
    figure.push_back(fillingGuide(geometry, trace.count()));
  return figure;
}

/// From afar, the cell whose colour is under the point.
std::optional<Step> stepInMap(const RenderContext& context, Point point) {
  const auto cell = TableGeometry(context).cellAt(point);
  if (!cell) return std::nullopt;
  const Trace& trace = context.scene.trace;
  const int stride = context.samples == nullptr ? 1 : samplesOf(context)->stride();
  const Interval corner{cell->i / stride * stride, cell->j / stride * stride};
  return trace.stepOf(sampleOf(corner, stride, trace.count()), context.scene.step);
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
    .hasCaption = false,
    .makeSamples = [](const Trace& trace) -> std::unique_ptr<TableSamples> {
      return std::make_unique<MapSamples>(mapOf(trace).index());
    },
    .addKey = addMapKey,
    .keyHeight = mapKeyHeight,
};

}  // namespace coinline
