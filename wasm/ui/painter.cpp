#include "ui/painter.h"

#include <numbers>

#include "ui/stroke_path.h"

namespace coinline {
namespace {

constexpr float dashPeriod = 7;
constexpr float iconThickness = 1.7F;

ImVec2 vec(Point point) { return {point.x, point.y}; }

/// A clockwise outline that stays exact when the corners are half circles.
void traceOutline(ImDrawList& list, Rect rect, float wanted) {
  constexpr float quarter = std::numbers::pi_v<float> / 2;
  const float radius = cornerRadius(rect, wanted);
  const Rect centres = rect.inset(radius, radius);
  const int segments = radius < 12 ? 5 : 12;
  list.PathArcTo({centres.x, centres.y}, radius, 2 * quarter, 3 * quarter, segments);
  list.PathArcTo({centres.right(), centres.y}, radius, 3 * quarter, 4 * quarter, segments);
  list.PathArcTo({centres.right(), centres.bottom()}, radius, 0, quarter, segments);
  list.PathArcTo({centres.x, centres.bottom()}, radius, quarter, 2 * quarter, segments);
}

}  // namespace

Painter::Painter(ImDrawList& list, const Fonts& fonts, TextTiles& tiles, const Palette& palette,
                 std::optional<Point> mouse, Svg* svg)
    : fonts_(fonts),
      tiles_(tiles),
      palette_(palette),
      mouse_(mouse),
      svg_(svg),
      density_(ImGui::GetIO().DisplayFramebufferScale.x),
      list_(list) {}

ImU32 Painter::colour(Ink ink, float opacity) const {
  const std::uint32_t rgb = palette_[ink];
  return IM_COL32(rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF, static_cast<int>(opacity * 255));
}

float Painter::snap(float coordinate) const {
  return std::floor(coordinate * density_ + 0.5F) / density_;
}

void Painter::paint(const Box& box) {
  if (svg_ != nullptr) {
    svg_->add(box);
    return;
  }
  const Point corner{snap(box.rect.x), snap(box.rect.y)};
  const Rect rect{corner.x, corner.y, snap(box.rect.right()) - corner.x,
                  snap(box.rect.bottom()) - corner.y};
  if (box.fill != Ink::None && box.radius == 0) {
    list_.AddRectFilled(vec(corner), {rect.right(), rect.bottom()}, colour(box.fill, box.opacity));
  } else if (box.fill != Ink::None) {
    traceOutline(list_, rect, box.radius);
    list_.PathFillConvex(colour(box.fill, box.opacity));
  }
  if (box.stroke == Ink::None) return;

  const float thickness = std::max(snap(box.thickness), 1 / density_);
  const Rect middle = rect.inset(thickness / 2, thickness / 2);
  if (box.dashed) {
    dashedOutline(middle, box.radius, colour(box.stroke, box.opacity));
  } else {
    traceOutline(list_, middle, box.radius - thickness / 2);
    strokePath(list_, colour(box.stroke, box.opacity), thickness, ImDrawFlags_Closed);
  }
}

/// Solid corners with evenly spaced dashes between them.
void Painter::dashedOutline(Rect rect, float radius, ImU32 ink) {
  constexpr float quarter = std::numbers::pi_v<float> / 2;
  const float thickness = std::max(snap(1), 1 / density_);
  const Rect centres = rect.inset(radius, radius);
  const auto side = [&](Point pivot, float angle, Point from, Point to) {
    list_.PathArcTo(vec(pivot), radius, angle - quarter * 0.9F, angle - quarter * 0.1F, 3);
    strokePath(list_, ink, thickness);
    const int dashes =
        static_cast<int>(std::lround(std::hypot(to.x - from.x, to.y - from.y) / dashPeriod));
    for (int dash = 0; dash < dashes; ++dash) {
      for (const float part : {0.25F, 0.75F}) {
        list_.PathLineTo(
            vec(mix(from, to, (static_cast<float>(dash) + part) / static_cast<float>(dashes))));
      }
      strokePath(list_, ink, thickness);
    }
  };
  const float left = centres.x;
  const float top = centres.y;
  const float right = centres.right();
  const float bottom = centres.bottom();
  side({left, top}, 3 * quarter, {left, rect.y}, {right, rect.y});
  side({right, top}, 4 * quarter, {rect.right(), top}, {rect.right(), bottom});
  side({right, bottom}, quarter, {right, rect.bottom()}, {left, rect.bottom()});
  side({left, bottom}, 2 * quarter, {rect.x, bottom}, {rect.x, top});
}

void Painter::paint(const Arrow& arrow) {
  if (svg_ != nullptr) {
    svg_->add(arrow);
    return;
  }
  if (arrow.thickness > 0) {
    list_.PathLineTo(vec(arrow.from));
    list_.PathLineTo(vec(shaftEnd(arrow)));
    strokePath(list_, colour(arrow.ink), arrow.thickness);
  }
  if (arrow.head == 0) return;
  const auto [tip, one, other] = headOf(arrow);
  list_.AddTriangleFilled(vec(tip), vec(one), vec(other), colour(arrow.ink));
}

void Painter::paint(const Label& label) {
  if (svg_ != nullptr) {
    svg_->add(label);
    return;
  }
  const float height = Fonts::lineHeight(label.style);
  Point start{label.at.x, label.at.y - height / 2};
  if (label.align != Align::Start)
    start.x -= fonts_.widthOf(label.text, label.style) / (label.align == Align::Centre ? 2 : 1);
  if (!fonts_.hasGlyphsFor(label.text, label.style.face)) {
    paintWithSystemFonts(label, start);
    return;
  }
  // ImGui starts text on a whole CSS pixel, which may lie between two device pixels.
  const Point whole{std::floor(start.x), std::floor(start.y)};
  const int firstVertex = list_.VtxBuffer.Size;
  list_.AddText(fonts_.font(label.style.face), height, vec(whole),
                colour(label.style.ink, label.opacity), label.text.c_str());
  const Point nudge = Point{snap(start.x), snap(start.y)} - whole;
  for (int vertex = firstVertex; vertex < list_.VtxBuffer.Size; ++vertex) {
    list_.VtxBuffer[vertex].pos.x += nudge.x;
    list_.VtxBuffer[vertex].pos.y += nudge.y;
  }
}

void Painter::paintWithSystemFonts(const Label& label, Point topLeft) {
  const TextStyle& style = label.style;
  const float ascent = fonts_.font(style.face)->GetFontBaked(Fonts::lineHeight(style))->Ascent;
  const SystemText text{.face = style.face,
                        .em = Fonts::emOf(style) * density_,
                        .width = fonts_.widthOf(label.text, style) * density_,
                        .rgb = palette_[style.ink],
                        .text = label.text};
  tiles_.paint(list_, text, {snap(topLeft.x), snap(topLeft.y + ascent)}, label.opacity);
}

void Painter::paint(const Mosaic& mosaic) {
  const auto most = static_cast<int>(mosaic.inks.size());
  int unused = most;
  list_.PrimReserve(6 * most, 4 * most);
  mosaic.forEachPatch([&](Rect rect, Ink ink) {
    list_.PrimRect({snap(rect.x), snap(rect.y)}, {snap(rect.right()), snap(rect.bottom())},
                   colour(ink));
    --unused;
  });
  list_.PrimUnreserve(6 * unused, 4 * unused);
}

void Painter::paint(const Layer& layer) {
  if (svg_ != nullptr) {
    svg_->add(layer);
    return;
  }
  list_.PushClipRect(vec(layer.clip.topLeft()), {layer.clip.right(), layer.clip.bottom()}, true);
  paint(layer.mosaic);
  for (const Box& box : layer.boxes) paint(box);
  for (const Arrow& arrow : layer.arrows) paint(arrow);
  for (const Label& label : layer.labels) paint(label);
  list_.PopClipRect();
}

void Painter::paint(const TextFlow& flow, Rect place) {
  if (place.width == 0) return;
  for (Box box : flow.layer().boxes) {
    box.rect.x += place.x;
    box.rect.y += place.y;
    paint(box);
  }
  for (Arrow arrow : flow.layer().arrows) {
    arrow.from = arrow.from + place.topLeft();
    arrow.to = arrow.to + place.topLeft();
    paint(arrow);
  }
  for (Label label : flow.layer().labels) {
    label.at = label.at + place.topLeft();
    paint(label);
  }
}

void Painter::stroke(Point centre, std::initializer_list<Point> points, Ink ink, float way) {
  std::vector<Point> path(points);
  for (Point& point : path) point = {snap(centre.x) + way * point.x, snap(centre.y) + point.y};
  if (svg_ != nullptr) {
    svg_->addPolyline(path, ink, iconThickness);
    return;
  }
  for (const Point point : path) list_.PathLineTo(vec(point));
  strokePath(list_, colour(ink), iconThickness);
}

}  // namespace coinline
