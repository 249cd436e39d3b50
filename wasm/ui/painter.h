// Paints figures into an ImGui draw list, on whole device pixels.
#pragma once

#include <imgui.h>

#include "figure/writers.h"
#include "ui/fonts.h"
#include "ui/text_tiles.h"

namespace coinline {

class Painter {
 public:
  /// Given an SVG, it writes there instead.
  Painter(ImDrawList& list, const Fonts& fonts, TextTiles& tiles, const Palette& palette,
          std::optional<Point> mouse, Svg* svg);

  const Fonts& fonts() const { return fonts_; }
  bool isHovered(Rect rect) const { return mouse_ && rect.contains(*mouse_); }

  void paint(const Box& box);
  void paint(const Arrow& arrow);
  void paint(const Label& label);
  void paint(const Layer& layer);
  void write(Point at, std::string_view text, TextStyle style, Align align = Align::Start) {
    paint(Label{at, std::string(text), style, align});
  }
  /// Nothing if the place has no width.
  void paint(const TextFlow& flow, Rect place);

  /// The points are offsets from the centre. A `way` of -1 mirrors them left to right.
  void stroke(Point centre, std::initializer_list<Point> points, Ink ink, float way = 1);

 private:
  void paint(const Mosaic& mosaic);
  void paintWithSystemFonts(const Label& label, Point topLeft);
  ImU32 colour(Ink ink, float opacity = 1) const;
  float snap(float coordinate) const;
  void dashedOutline(Rect rect, float radius, ImU32 ink);

  const Fonts& fonts_;
  TextTiles& tiles_;
  const Palette& palette_;
  std::optional<Point> mouse_;
  Svg* svg_;
  float density_;
  ImDrawList& list_;
};

}  // namespace coinline
