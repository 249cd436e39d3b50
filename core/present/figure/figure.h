// A picture as plain geometry, for any painter.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "geometry.h"
#include "palette.h"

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

enum class Face : std::uint8_t { Sans, SansBold, Mono, MonoBold };
enum class Align : std::uint8_t { Start, Centre, End };

struct Type {
  Face face = Face::Sans;
  float size = 15;  ///< The em.
  Ink ink = Ink::Text;
};

/// One line of text. `at` is halfway up it.
struct Label {
  Point at;
  std::string text;
  Type type;
  Align align = Align::Centre;
  float opacity = 1;
};

/// Painted boxes first, then arrows, then labels.
struct Layer {
  Rect clip;
  std::vector<Box> boxes{};
  std::vector<Arrow> arrows{};
  std::vector<Label> labels{};
};

using Figure = std::vector<Layer>;

/// Numerals are monospaced, so that laying out a table needs no font engine.
inline constexpr float monoAdvance = 0.6F;

inline float monoWidth(std::size_t characters, float size) {
  return static_cast<float>(characters) * monoAdvance * size;
}

}  // namespace coinline
