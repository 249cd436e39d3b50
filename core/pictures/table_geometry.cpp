#include "pictures/table_geometry.h"

#include "base/characters.h"

namespace coinline {
namespace {

constexpr float largestFittedRow = 100;
constexpr float closestRow = 72;
constexpr float usualAspect = 1.47F;
constexpr float columnLabelHeight = 22;
constexpr float numeralPadding = 2;
constexpr float tallestItemStrip = 88;
constexpr float tallestArray = 86;
constexpr float tallestBrackets = 42;

float arrayHeightFor(Rect viewport, Shape shape) {
  return shape == Shape::TriangleUnderArray
             ? std::clamp(viewport.height * 0.2F, 62.0F, tallestArray)
             : 0;
}

/// A large table needs the room for its cells, and has no room for words on a bracket.
float bracketHeightFor(const RenderContext& context, Shape shape) {
  if (shape == Shape::Bars || shape == Shape::IndexedTriangle) return 0;
  if (context.scene.trace.count() > 16) return 12;
  if (shape == Shape::Line) return 32;
  return std::clamp(std::round(context.viewport.height * 0.1F), 26.0F, tallestBrackets);
}

float rowLabelWidth(const Trace& trace, Shape shape, const Notation& notation) {
  if (shape == Shape::Bars || shape == Shape::Line) return 0;
  std::size_t columns =
      columnsOf(format("{0}={1}", notation.first, notation.firstIndex + trace.count() - 1));
  // The array's name stands there too.
  if (shape == Shape::TriangleUnderArray)
    columns = std::max(columns, columnsOf(notation.table) + 1);
  return monoWidth(columns, 11) + 8;
}

/// A column's width over a row's height that is enough for the numbers.
float leastAspect(int widestValue) { return std::max(1.0F, 0.3F + monoWidth(widestValue, 0.4F)); }

/// Wider if there is room.
float aspectFor(int widestValue, Rect body) {
  return std::max(leastAspect(widestValue), std::min(usualAspect, body.width / body.height));
}

float rowsOf(Shape shape, float count) {
  if (shape == Shape::Line) return rowsOfLine;
  return shape == Shape::Bars ? 1 : count;
}

float itemStripHeightFor(Rect viewport, Shape shape) {
  return std::clamp(viewport.height * (shape == Shape::Line ? 0.3F : 0.18F), 54.0F,
                    tallestItemStrip);
}

GridPlan planFor(const RenderContext& context, Shape shape) {
  const Trace& trace = context.scene.trace;
  Rect body = context.viewport;
  body.cutLeft(rowLabelWidth(trace, shape, *context.scene.notation));
  body.cutTop(shape == Shape::IndexedTriangle
                  ? columnLabelHeight
                  : itemStripHeightFor(body, shape) + arrayHeightFor(context.viewport, shape) +
                        bracketHeightFor(context, shape));
  body.width = std::max(body.width, 1.0F);
  body.height = std::max(body.height, 1.0F);

  const auto count = static_cast<float>(trace.count());
  const float rows = rowsOf(shape, count);
  const bool isOneRow = shape == Shape::Bars || shape == Shape::Line;
  const float aspect = aspectFor(trace.widestValue(), isOneRow ? Rect{0, 0, 1, 1} : body);
  // So large a table shows no numbers until it is zoomed, and only then needs room for them.
  const float fittedAspect = trace.isOnDemand() ? aspectFor(1, body) : aspect;
  const float unit =
      std::min({largestFittedRow, body.height / rows / (shape == Shape::Bars ? 1.5F : 1),
                body.width / count / fittedAspect});
  return {.body = body,
          .columns = count,
          .rows = rows,
          .fittedPitch = {unit * fittedAspect, shape == Shape::Bars ? body.height : unit},
          .aspect = aspect,
          .closestColumn = closestRow * aspect,
          .isTriangle = !isOneRow};
}

float gapFor(float unit) { return unit < 5 ? 0 : std::max(1.0F, unit * 0.17F - 1); }

float numeralSizeIn(float column, float unit, int widestValue) {
  const float height = unit - gapFor(unit);
  return fittingSize(widestValue, column - gapFor(unit) - 2 * numeralPadding,
                     std::min(height * 0.75F, 6 + height * 0.3F));
}

}  // namespace

float cellNumeralSize(const Grid& grid, const Trace& trace) {
  return numeralSizeIn(grid.pitch().x, grid.pitch().x / grid.aspect(), trace.widestValue());
}

Rect tablePage(const Trace& trace, float numeralSize, Shape shape) {
  constexpr float increment = 0.125F;
  const int widest = trace.widestValue();
  const float aspect = leastAspect(widest);
  float unit = smallestOutlinedRow;
  while (numeralSizeIn(unit * aspect, unit, widest) < numeralSize) unit += increment;
  // One more, so that rounding cannot cost a size.
  const float side = (unit + increment) * static_cast<float>(trace.count());
  if (shape == Shape::Line)
    return {0, 0, side * aspect,
            tallestItemStrip + tallestBrackets + rowsOfLine * largestFittedRow};
  return {0, 0, rowLabelWidth(trace, shape, currentNotation()) + side * aspect,
          tallestItemStrip + (shape == Shape::TriangleUnderArray ? tallestArray : 0) +
              (shape == Shape::Bars ? 0 : tallestBrackets + side)};
}

TableGeometry::TableGeometry(const RenderContext& context, Shape shape)
    : Grid(planFor(context, shape), context.camera),
      viewport_(context.viewport),
      count_(context.scene.trace.count()),
      line_(shape == Shape::Line ? std::optional(context.scene.style.table) : std::nullopt),
      arrayHeight_(arrayHeightFor(context.viewport, shape)),
      bracketHeight_(bracketHeightFor(context, shape)),
      numeralSize_(cellNumeralSize(*this, context.scene.trace)) {}

Rect TableGeometry::rectAt(Interval place) const {
  const float gap = gapFor(unit());
  return Rect::around(pointOf(centreOf(place)), pitch().x - gap, pitch().y - gap);
}

Rect TableGeometry::column(int j) const { return rectAt({0, j}); }

Rect TableGeometry::cell(Interval interval) const {
  return line_ ? column(placeInLine(*line_, interval)) : rectAt(interval);
}

std::optional<Interval> TableGeometry::cellAt(Point point) const {
  const GridPoint place = placeOf(point);
  if (!body().contains(point) || place.y < 0 || std::floor(place.y) > place.x || place.x >= count_)
    return std::nullopt;
  if (line_ && place.y >= 1) return std::nullopt;
  if (line_) return cellOfLine(*line_, static_cast<int>(place.x), count_);
  return Interval{static_cast<int>(place.y), static_cast<int>(place.x)};
}

Rect TableGeometry::arrayStrip() const {
  return {body().x, std::max(body().y, pointOf({0, 0}).y) - arrayHeight_, body().width,
          arrayHeight_};
}

float TableGeometry::itemDiameter() const {
  const float room = body().y - arrayHeight_ - viewport_.y - columnLabelHeight - bracketHeight_ - 2;
  return std::min({room, column(0).width, unit() * 0.5F + 16});
}

Point TableGeometry::itemCentre(int j) const {
  return {column(j).centre().x, bracketStrip().y - itemDiameter() / 2};
}

Rect TableGeometry::bracketStrip() const {
  const float labels = bracketHeight_ > 0 ? columnLabelHeight - 5 : columnLabelHeight;
  return {body().x, arrayStrip().y - labels - bracketHeight_, body().width, bracketHeight_};
}

float TableGeometry::columnLabelY() const { return arrayStrip().y - columnLabelHeight * 0.4F; }

}  // namespace coinline
