// A picture as plain geometry, for any painter.
#pragma once

#include <algorithm>
#include <cmath>

#include "base/row.h"
#include "figure/geometry.h"
#include "figure/palette.h"

namespace coinline {

/// A rounded rectangle, and so also a disc or a pill.
struct Box {
  Rect rect{};
  float radius = 0;
  Ink fill = Ink::None;
  Ink stroke = Ink::None;
  float thickness = 1;
  bool dashed = false;
  float opacity = 1;
};

/// A plain line when it has no head.
struct Arrow {
  Point from;
  Point to;
  Ink ink = Ink::Text;
  float thickness = 1;
  float head = 0;
};

/// The tip, and then the two corners.
inline std::array<Point, 3> headOf(const Arrow& arrow) {
  const Point span = arrow.to - arrow.from;
  const Point back = span * (arrow.head / std::hypot(span.x, span.y));
  const Point wing = Point{-back.y, back.x} * 0.6F;
  return {arrow.to, arrow.to - back + wing, arrow.to - back - wing};
}

/// Just inside the head, so that no seam shows.
inline Point shaftEnd(const Arrow& arrow) {
  if (arrow.head == 0) return arrow.to;
  const auto [tip, one, other] = headOf(arrow);
  return mix(mix(one, other, 0.5F), tip, 0.15F);
}

inline float cornerRadius(Rect rect, float wanted) {
  return std::max(0.0F, std::min(wanted, std::min(rect.width, rect.height) / 2 - 0.01F));
}

enum class Face : std::uint8_t { Sans, SansBold, Mono, MonoBold };
inline bool isMono(Face face) { return face == Face::Mono || face == Face::MonoBold; }
inline bool isBold(Face face) { return face == Face::SansBold || face == Face::MonoBold; }

enum class Align : std::uint8_t { Start, Centre, End };

struct TextStyle {
  Face face = Face::Sans;
  float size = 15;  ///< The em.
  Ink ink = Ink::Text;
};

/// One line of text. `at` is halfway up it.
struct Label {
  Point at;
  std::string text;
  TextStyle style;
  Align align = Align::Centre;
  float opacity = 1;
};

inline Point baselineOf(const Label& label) {
  return label.at + Point{0, label.style.size * 0.36F};
}

/// Rows of plain squares, too many to be boxes of their own.
struct Mosaic {
  Point origin{};
  Point pitch{};
  float gap = 0;
  int columns = 0;
  std::vector<Ink> inks{};

  /// Calls `visit(rect, ink)` for each square, or for each run of like squares that touch.
  void forEachPatch(const auto& visit) const {
    for (std::size_t row = 0; row * columns < inks.size(); ++row) {
      const Ink* const line = &inks[row * columns];
      for (int start = 0, end = 1; start < columns; start = end++) {
        while (gap == 0 && end < columns && line[end] == line[start]) ++end;
        if (line[start] == Ink::None) continue;
        visit(Rect{origin.x + static_cast<float>(start) * pitch.x,
                   origin.y + static_cast<float>(row) * pitch.y,
                   static_cast<float>(end - start) * pitch.x - gap, pitch.y - gap},
              line[start]);
      }
    }
  }
};

/// Painted in this order.
struct Layer {
  Rect clip;
  Mosaic mosaic{};
  std::vector<Box> boxes{};
  std::vector<Arrow> arrows{};
  std::vector<Label> labels{};

  void write(Point at, std::string_view text, TextStyle style, Align align = Align::Centre,
             float opacity = 1) {
    labels.push_back({at, std::string(text), style, align, opacity});
  }
};

using Figure = std::vector<Layer>;

/// Numerals are monospaced, so that laying out a table needs no font engine.
inline constexpr float monoAdvance = 0.6F;

inline float monoWidth(std::size_t characters, float size) {
  return static_cast<float>(characters) * monoAdvance * size;
}

/// Where the label lies, if its text is that wide.
inline Rect extentOf(const Label& label, float width) {
  return {label.at.x - width * static_cast<float>(label.align) / 2,
          label.at.y - label.style.size * 0.7F, width, label.style.size * 1.4F};
}

/// The largest size up to `most` at which the characters fit the width, or 0 if none is legible.
inline float fittingSize(std::size_t characters, float width, float most) {
  // Every size used is baked into the font atlas, so there are only a few.
  constexpr std::array<float, 11> sizes{32, 26, 22, 19, 16, 14, 12, 11, 10, 9, 8};
  const auto size = std::ranges::find_if(
      sizes, [&](float each) { return each <= most && monoWidth(characters, each) <= width; });
  return size == sizes.end() ? 0 : *size;
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that is no smaller.
inline Value roundedUp(Value least) {
  for (Value power = 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (digit * power >= least) return digit * power;
    }
  }
}

}  // namespace coinline
