#include "problems/coins/map/map_samples.h"

#include <bit>

namespace coinline {
namespace {

struct Detail {
  float smallestSquare;
  float mostSquares;
};

/// As much as can be drawn in every frame, and as much as leaves no square to be seen.
constexpr Detail coarse{2.5F, 16'000};
constexpr Detail fine{1, 120'000};

constexpr int spareSquares = 6;
/// A frame that moves must be quick. One at rest need only leave time to hear of a key or a drag.
constexpr std::size_t effortInMotion = 250'000;
constexpr std::size_t effortAtRest = 1'600'000;

/// Powers of two, so that panning and zooming keep to the same cells.
int strideFor(const Grid& grid, Detail detail) {
  const auto rows = grid.visibleRows();
  const auto columns = grid.visibleColumns();
  const float cells =
      static_cast<float>(rows.end - rows.first) * static_cast<float>(columns.end - columns.first);
  const float least = std::max(detail.smallestSquare / std::min(grid.pitch().x, grid.pitch().y),
                               std::sqrt(cells / detail.mostSquares));
  return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(least))));
}

Lattice latticeFor(const Grid& grid, int count, Detail detail, int spare) {
  const int stride = strideFor(grid, detail);
  const auto squares = [&](Grid::Range cells) {
    const int first = std::max(0, cells.first / stride - spare);
    const int last = std::min((cells.end - 1) / stride + spare, (count - 1) / stride);
    return std::pair{first, std::max(1, last + 1 - first)};
  };
  const auto [top, rows] = squares(grid.visibleRows());
  const auto [left, columns] = squares(grid.visibleColumns());
  const Interval first = sampleOf({top * stride, left * stride}, stride, count);
  return {first.i, first.j, stride, rows, columns};
}

bool covers(const Lattice& whole, const Lattice& part) {
  const int down = (part.firstRow - whole.firstRow) / whole.stride;
  const int across = (part.firstColumn - whole.firstColumn) / whole.stride;
  return whole.stride == part.stride && down >= 0 && across >= 0 &&
         down + part.rows <= whole.rows && across + part.columns <= whole.columns;
}

/// The row and the column of the square that holds the cell.
std::pair<int, int> squareOf(const Lattice& lattice, Interval cell) {
  const int stride = lattice.stride;
  return {cell.i / stride - lattice.firstRow / stride,
          cell.j / stride - lattice.firstColumn / stride};
}

/// Outwards, to two significant digits of its span.
MapSamples::Scale rounded(MapSamples::Scale scale) {
  Coin unit = 1;
  while ((scale.most - scale.least) / unit >= 100) unit *= 10;
  const auto down = [&](Coin value) { return value - (value % unit + unit) % unit; };
  return {down(scale.least), -down(-scale.most)};
}

/// Makes the scale take in every sample.
MapSamples::Scale widened(std::optional<MapSamples::Scale> scale, const TableSampler& sampler) {
  for (int row = 0; row < sampler.lattice().rows; ++row) {
    for (int column = 0; column < sampler.lattice().columns; ++column) {
      const auto sample = sampler.at(row, column);
      if (!sample) continue;
      if (!scale) scale = {*sample, *sample};
      scale = {std::min(scale->least, *sample), std::max(scale->most, *sample)};
    }
  }
  return rounded(scale.value_or(MapSamples::Scale{}));
}

}  // namespace

Interval sampleOf(Interval corner, int stride, int count) {
  return {corner.i, corner.j + (stride > 1 && count % 2 == 0 ? 1 : 0)};
}

void MapSamples::aim(const Grid& grid, bool isStill) {
  const auto count = static_cast<int>(index_->coins().size());
  const auto has = [&](Detail detail) {
    return sampler_ && covers(sampler_->lattice(), latticeFor(grid, count, detail, 0));
  };
  awaitsDetail_ = isStill && !has(fine);
  if (isStill && !awaitsDetail_) return;
  const bool isComplete = sampler_ && sampler_->isDone();
  if (has(coarse) && !(isStill && isComplete)) return;
  const bool sharpens = has(coarse);
  if (isComplete) earlier_ = std::move(sampler_);
  sampler_.emplace(index_, latticeFor(grid, count, sharpens ? fine : coarse, spareSquares),
                   sharpens ? RowOrder::BottomUp : RowOrder::CoarseToFine);
  awaitsDetail_ = isStill && !has(fine);
}

void MapSamples::refine(const Grid& grid, bool isStill) {
  aim(grid, isStill);
  const Lattice inView = latticeFor(grid, static_cast<int>(index_->coins().size()), fine, 0);
  const bool hasMoved = std::exchange(lastInView_, inView) != inView;
  if (!sampler_ || sampler_->isDone()) return;
  sampler_->advance(isStill && !hasMoved ? effortAtRest : effortInMotion);
  // Until all is known, a scale that came and went would make the colours flicker.
  scale_ = widened(sampler_->isDone() ? std::nullopt : std::optional(scale_), *sampler_);
}

std::optional<Coin> MapSamples::exactly(Interval cell) const {
  if (!sampler_ || stride() > 1) return std::nullopt;
  const auto [row, column] = squareOf(sampler_->lattice(), cell);
  return sampler_->at(row, column);
}

std::optional<Coin> MapSamples::near(Interval cell) const {
  if (!sampler_) return std::nullopt;
  const auto [row, column] = squareOf(sampler_->lattice(), cell);
  if (const auto sample = sampler_->at(row, column)) return sample;
  if (earlier_) {
    const auto [earlierRow, earlierColumn] = squareOf(earlier_->lattice(), cell);
    if (const auto sample = earlier_->at(earlierRow, earlierColumn)) return sample;
  }
  // In the first pass rows arrive coarse to fine, so clearing low bits leads to one that has.
  for (int above = row; above > 0;) {
    above &= above - 1;
    if (const auto sample = sampler_->at(above, column)) return sample;
  }
  return std::nullopt;
}

}  // namespace coinline
