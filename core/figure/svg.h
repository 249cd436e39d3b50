// Figures as SVG. It uses no style sheet and no ids, so it is safe under any policy and in any
// page.
#pragma once

#include <span>
#include <string_view>

#include "figure/figure.h"

namespace coinline {

class Svg {
 public:
  /// The description is what a screen reader says of the picture.
  Svg(Rect frame, const Palette& palette, std::string_view description = {});

  void add(const Box& box);
  void add(const Arrow& arrow);
  void add(const Label& label);
  void add(const Layer& layer);
  void addPolyline(std::span<const Point> points, Ink ink, float thickness);

  std::string text() const { return text_ + "</svg>\n"; }

 private:
  std::string colour(Ink ink) const;

  Palette palette_;
  std::string text_;
};

}  // namespace coinline
