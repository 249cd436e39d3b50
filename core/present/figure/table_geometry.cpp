#include "table_geometry.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "figure.h"

namespace coinline {
namespace {

constexpr float largestFittedRow = 84;
constexpr float closestRow = 72;
constexpr float usualAspect = 1.47F;
constexpr float columnLabelHeight = 22;
constexpr float numeralPadding = 2;

/// Every size used is baked into the font atlas, so there are only a few.
constexpr std::array<float, 11> numeralSizes{32, 26, 22, 19, 16, 14, 12, 11, 10, 9, 8};

/// A column's width over a row's height: enough for the numbers, and wider if there is room.
float aspectFor(int widestValue, Rect body) {
  const float needed = std::max(1.0F, 0.3F + monoWidth(widestValue, 0.4F));
  return std::max(needed, std::min(usualAspect, body.width / body.height));
}

/// A table smaller than the view is centred in it; a larger one always fills it.
float boundedCentre(float centre, float count, float visible) {
  return visible >= count ? count / 2 : std::clamp(centre, visible / 2, count - visible / 2);
}

TableGeometry::Range between(float from, float to, float count) {
  return {static_cast<int>(std::clamp(std::floor(from), 0.0F, count)),
          static_cast<int>(std::clamp(std::ceil(to), 0.0F, count))};
}

float gapFor(float rowPitch) { return rowPitch < 5 ? 0 : std::max(1.0F, rowPitch * 0.17F - 1); }

}  // namespace

TableGeometry::TableGeometry(Rect viewport, const Trace& trace, Camera camera)
    : viewport_(viewport),
      body_(viewport),
      count_(static_cast<float>(trace.count())),
      widestValue_(trace.widestValue()) {
  const float gutter = monoWidth(2 + std::to_string(trace.count() - 1).size(), 11) + 8;
  body_.cutLeft(gutter);
  body_.cutTop(std::clamp(viewport.height * 0.2F, 56.0F, 88.0F));
  body_.width = std::max(body_.width, 1.0F);
  body_.height = std::max(body_.height, 1.0F);

  const float aspect = aspectFor(widestValue_, body_);
  const float row =
      std::min({largestFittedRow, body_.height / count_, body_.width / count_ / aspect});
  fittedPitch_ = {row * aspect, row};
  camera_ = bounded(camera);
  pitch_ = fittedPitch_ * camera_.zoom;
  origin_ = body_.centre() - Point{camera_.centre.x * pitch_.x, camera_.centre.y * pitch_.y};
}

Camera TableGeometry::bounded(Camera camera) const {
  const float closest = std::max(1.5F, closestRow / fittedPitch_.y);
  const float zoom = camera.zoom < 1.01F ? 1 : std::min(camera.zoom, closest);
  const Point visible{body_.width / fittedPitch_.x / zoom, body_.height / fittedPitch_.y / zoom};
  Point centre = camera.centre;
  // Below the diagonal there is nothing to see.
  const float below = centre.y - centre.x - (visible.x + visible.y) / 4;
  if (below > 0) centre = centre + Point{below / 2, -below / 2};
  centre = {boundedCentre(centre.x, count_, visible.x), boundedCentre(centre.y, count_, visible.y)};
  return {.zoom = zoom, .centre = centre, .isClosest = zoom >= closest};
}

Rect TableGeometry::cell(Interval interval) const {
  const float gap = gapFor(pitch_.y);
  const Rect slot{origin_.x + static_cast<float>(interval.j) * pitch_.x,
                  origin_.y + static_cast<float>(interval.i) * pitch_.y, pitch_.x, pitch_.y};
  return slot.inset(gap / 2, gap / 2);
}

float TableGeometry::cellRadius() const {
  return pitch_.y < 14 ? 0 : std::min(9.0F, pitch_.y * 0.14F);
}

float TableGeometry::numeralSize() const {
  const Rect any = cell({0, 0});
  const float room = std::min({any.height * 0.75F, 6 + any.height * 0.3F,
                               (any.width - 2 * numeralPadding) / monoWidth(widestValue_, 1)});
  const auto size = std::ranges::find_if(numeralSizes, [&](float each) { return each <= room; });
  return size == numeralSizes.end() ? 0 : *size;
}

float TableGeometry::headerBottom() const { return std::max(body_.y, origin_.y); }

float TableGeometry::coinDiameter() const {
  const float room = body_.y - viewport_.y - columnLabelHeight - 6;
  return std::min({room, cell({0, 0}).width, pitch_.y * 0.5F + 16});
}

Point TableGeometry::coinCentre(int j) const {
  return {cell({0, j}).centre().x, headerBottom() - columnLabelHeight - coinDiameter() / 2};
}

float TableGeometry::columnLabelY() const { return headerBottom() - columnLabelHeight * 0.4F; }

TableGeometry::Range TableGeometry::visibleRows() const {
  return between((body_.y - origin_.y) / pitch_.y, (body_.bottom() - origin_.y) / pitch_.y, count_);
}

TableGeometry::Range TableGeometry::visibleColumns() const {
  return between((body_.x - origin_.x) / pitch_.x, (body_.right() - origin_.x) / pitch_.x, count_);
}

std::optional<Interval> TableGeometry::cellAt(Point point) const {
  const float row = std::floor((point.y - origin_.y) / pitch_.y);
  const float column = std::floor((point.x - origin_.x) / pitch_.x);
  if (!body_.contains(point) || row < 0 || row > column || column >= count_) return std::nullopt;
  return Interval{static_cast<int>(row), static_cast<int>(column)};
}

Camera TableGeometry::zoomedAt(Point point, float factor) const {
  Camera camera = camera_;
  camera.zoom = bounded({.zoom = camera_.zoom * factor}).zoom;
  const Point offset = (point - body_.centre()) * (1 - camera_.zoom / camera.zoom);
  camera.centre = camera.centre + Point{offset.x / pitch_.x, offset.y / pitch_.y};
  return bounded(camera);
}

Camera TableGeometry::pannedBy(Point offset) const {
  Camera camera = camera_;
  camera.centre = camera.centre - Point{offset.x / pitch_.x, offset.y / pitch_.y};
  return bounded(camera);
}

Camera TableGeometry::showing(Interval interval) const {
  const Rect target = cell(interval).inset(-pitch_.x * 0.1F, -pitch_.y * 0.1F);
  // The cell itself comes second, so that it wins when its neighbours do not fit.
  float across = std::max(0.0F, body_.x - (target.x - pitch_.x));
  across = std::min(across, body_.right() - target.right());
  float down = std::min(0.0F, body_.bottom() - (target.bottom() + pitch_.y));
  down = std::max(down, body_.y - target.y);
  return pannedBy({across, down});
}

}  // namespace coinline
