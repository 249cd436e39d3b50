// Figures as SVG and as TikZ, and numbers and text as those formats want them.
#pragma once

#include "figure/figure.h"

namespace coinline {

/// To two decimals, without the weight of printf.
std::string decimal(float value);

/// Six digits.
std::string hexadecimal(std::uint32_t rgb);

std::string escapedForXml(std::string_view text);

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

/// A LaTeX document that holds one TikZ picture.
std::string tikzOf(const Figure& figure, const Palette& palette);

/// The picture alone, which shrinks to fit where it is put.
std::string bareTikzOf(const Figure& figure, Rect frame, const Palette& palette);

}  // namespace coinline
