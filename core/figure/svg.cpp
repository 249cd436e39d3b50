// Figures as SVG. It uses no style sheet and no ids, so it is safe under any policy and in any
// page.

#include <algorithm>

#include "base/format.h"
#include "figure/writers.h"

namespace coinline {
namespace {

constexpr std::string_view sansFamilies = "'Coin Line Sans',Inter,Helvetica,Arial,sans-serif";
constexpr std::string_view monoFamilies =
    "'Coin Line Mono','JetBrains Mono',Menlo,Consolas,monospace";

std::string filledIn(std::string_view pattern, Rect rect) {
  return format(pattern, decimal(rect.x), decimal(rect.y), decimal(std::max(rect.width, 0.0F)),
                decimal(std::max(rect.height, 0.0F)));
}

std::string placed(Rect rect) {
  return filledIn(R"(x="{0}" y="{1}" width="{2}" height="{3}")", rect);
}

std::string viewBox(Rect rect) { return filledIn(R"(viewBox="{0} {1} {2} {3}")", rect); }

std::string faded(float opacity) {
  return opacity < 1 ? format(R"( opacity="{0}")", decimal(opacity)) : "";
}

std::string listed(std::span<const Point> points) {
  std::string list;
  for (const Point point : points)
    appendSentence(list, format("{0},{1}", decimal(point.x), decimal(point.y)));
  return list;
}

/// A line with Hebrew or Arabic in it is isolated, so that its first letter sets its direction.
std::string inOwnDirection(std::string_view text) {
  const bool hasRightToLeft = std::ranges::any_of(
      text, [](unsigned char lead) { return lead >= 0xD6 && lead <= 0xDF; });  // U+0580 to U+07FF
  return format(hasRightToLeft ? "&#x2068;{0}&#x2069;" : "{0}", escapedForXml(text));
}

}  // namespace

Svg::Svg(Rect frame, const Palette& palette, std::string_view description) : palette_(palette) {
  text_ = format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" {2} font-family="{3}" text-anchor="middle" role="img">)",
      decimal(frame.width), decimal(frame.height), viewBox(frame), monoFamilies);
  if (!description.empty()) text_ += format("\n<title>{0}</title>\n", escapedForXml(description));
}

std::string Svg::colour(Ink ink) const {
  return ink == Ink::None ? "none" : "#" + hexadecimal(palette_[ink]);
}

void Svg::add(const Box& box) {
  // A stroke lies inside its box.
  const float inset = box.stroke == Ink::None ? 0 : box.thickness / 2;
  const Rect rect = box.rect.inset(inset, inset);
  text_ += format(R"(<rect {0} fill="{1}"{2})", placed(rect), colour(box.fill), faded(box.opacity));
  if (box.radius > 0) text_ += format(R"( rx="{0}")", decimal(cornerRadius(rect, box.radius)));
  if (box.stroke != Ink::None)
    text_ += format(R"( stroke="{0}" stroke-width="{1}"{2})", colour(box.stroke),
                    decimal(box.thickness), box.dashed ? R"( stroke-dasharray="3.5")" : "");
  text_ += "/>\n";
}

void Svg::add(const Arrow& arrow) {
  if (arrow.thickness > 0)
    addPolyline(std::array{arrow.from, shaftEnd(arrow)}, arrow.ink, arrow.thickness);
  if (arrow.head > 0)
    text_ += format("<polygon points=\"{0}\" fill=\"{1}\"/>\n", listed(headOf(arrow)),
                    colour(arrow.ink));
}

void Svg::add(const Label& label) {
  if (label.text.empty()) return;
  const auto [face, size, ink] = label.style;
  text_ += format(R"(<text x="{0}" y="{1}" font-size="{2}" fill="{3}"{4})", decimal(label.at.x),
                  decimal(baselineOf(label).y), decimal(size), colour(ink), faded(label.opacity));
  if (!isMono(face)) text_ += format(R"( font-family="{0}")", sansFamilies);
  if (isBold(face)) text_ += R"( font-weight="bold")";
  if (label.align != Align::Centre)
    text_ += format(R"( text-anchor="{0}")", label.align == Align::Start ? "start" : "end");
  text_ += format(">{0}</text>\n", inOwnDirection(label.text));
}

void Svg::add(const Layer& layer) {
  // An inner svg clips what it holds.
  text_ += format("<svg {0} {1}>\n", placed(layer.clip), viewBox(layer.clip));
  if (!layer.mosaic.inks.empty()) {
    // Soft edges would show as seams.
    text_ += "<g shape-rendering=\"crispEdges\">\n";
    layer.mosaic.forEachPatch([&](Rect rect, Ink ink) { add(Box{.rect = rect, .fill = ink}); });
    text_ += "</g>\n";
  }
  for (const Box& box : layer.boxes) add(box);
  for (const Arrow& arrow : layer.arrows) add(arrow);
  for (const Label& label : layer.labels) add(label);
  text_ += "</svg>\n";
}

void Svg::addPolyline(std::span<const Point> points, Ink ink, float thickness) {
  text_ += format("<polyline points=\"{0}\" fill=\"none\" stroke=\"{1}\" stroke-width=\"{2}\"/>\n",
                  listed(points), colour(ink), decimal(thickness));
}

}  // namespace coinline
