#include "figure/grid.h"

#include <algorithm>
#include <cmath>

namespace coinline {
namespace {

/// A grid smaller than the view is centred in it; a larger one always fills it.
double boundedCentre(double centre, double count, double visible) {
  return visible >= count ? count / 2 : std::clamp(centre, visible / 2, count - visible / 2);
}

Grid::Range between(double from, double to, double count) {
  return {static_cast<int>(std::clamp(std::floor(from), 0.0, count)),
          static_cast<int>(std::clamp(std::ceil(to), 0.0, count))};
}

GridPoint over(Point length, Point pitch) { return {length.x / pitch.x, length.y / pitch.y}; }

}  // namespace

Grid::Grid(const GridPlan& plan, Camera camera)
    : plan_(plan), camera_(bounded(camera)), pitch_(pitchAt(camera_.zoom)) {}

float Grid::closestZoom() const {
  return std::max(1.5F, plan_.closestColumn / plan_.fittedPitch.x);
}

float Grid::zoomStep() const { return std::max(1.6F, std::pow(closestZoom(), 1.0F / 7) * 1.001F); }

Point Grid::pitchAt(float zoom) const {
  const float column = plan_.fittedPitch.x * zoom;
  return {column, std::max(plan_.fittedPitch.y, column / plan_.aspect)};
}

Camera Grid::bounded(Camera camera) const {
  const float zoom = camera.zoom < 1.01F ? 1 : std::min(camera.zoom, closestZoom());
  const GridPoint visible = over({plan_.body.width, plan_.body.height}, pitchAt(zoom));
  GridPoint centre = camera.centre;
  // Below a triangle's diagonal there is nothing to see.
  const double below = centre.y - centre.x - (visible.x + visible.y) / 4;
  if (plan_.isTriangle && below > 0) centre = centre + GridPoint{below / 2, -below / 2};
  centre = {boundedCentre(centre.x, plan_.columns, visible.x),
            boundedCentre(centre.y, plan_.rows, visible.y)};
  return {.zoom = zoom, .centre = centre, .isClosest = zoom >= closestZoom()};
}

Point Grid::pointOf(GridPoint place) const {
  const GridPoint offset = place - camera_.centre;
  return body().centre() +
         Point{static_cast<float>(offset.x * pitch_.x), static_cast<float>(offset.y * pitch_.y)};
}

GridPoint Grid::placeOf(Point point) const {
  return camera_.centre + over(point - body().centre(), pitch_);
}

Grid::Range Grid::visibleRows() const {
  return between(placeOf({0, body().y}).y, placeOf({0, body().bottom()}).y, plan_.rows);
}

Grid::Range Grid::visibleColumns() const {
  return between(placeOf({body().x, 0}).x, placeOf({body().right(), 0}).x, plan_.columns);
}

Camera Grid::zoomedAt(Point point, float factor) const {
  const float zoom = bounded({.zoom = camera_.zoom * factor}).zoom;
  return bounded(
      {.zoom = zoom, .centre = placeOf(point) - over(point - body().centre(), pitchAt(zoom))});
}

Camera Grid::pannedBy(Point offset) const {
  return bounded({.zoom = camera_.zoom, .centre = camera_.centre - over(offset, pitch_)});
}

Camera Grid::showing(Point place) const {
  const Rect target = Rect::around(pointOf(place), std::max(pitch_.x, 40.0F), pitch_.y);
  // From far away, pixels are too coarse to steer by.
  if (!body().inset(-body().width, -body().height).overlaps(target))
    return bounded({.zoom = camera_.zoom, .centre = place});
  // The place itself comes second, so that it wins when its neighbours do not fit.
  float across = std::max(0.0F, body().x - (target.x - pitch_.x));
  across = std::min(across, body().right() - target.right());
  float down = std::min(0.0F, body().bottom() - (target.bottom() + pitch_.y));
  down = std::max(down, body().y - target.y);
  return pannedBy({across, down});
}

}  // namespace coinline
