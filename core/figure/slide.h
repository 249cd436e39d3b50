// One 16:9 slide. Lengths are in points, as PowerPoint counts them.
#pragma once

#include "figure/figure.h"

namespace coinline {

inline constexpr Rect slideFrame{0, 0, 960, 540};
inline constexpr Rect slideTitleRoom{24, 12, 912, 38};
/// All that is under the title.
inline constexpr Rect slideBody{16, 52, 928, 480};

/// Text that stays in one piece, so that it can be edited, with its lines for where it cannot.
struct Paragraph {
  Rect rect;
  std::string text;
  TextStyle style;
  std::vector<std::string> lines{};
};

struct Slide {
  std::string title;
  std::string notes{};
  Figure figure{};  ///< Nothing in it needs clipping.
  std::vector<Paragraph> paragraphs{};
};

/// Scales the layer about the origin, and then moves it.
void place(Layer& layer, float scale, Point offset);

/// The slide's body on its background, with each paragraph as lines.
Figure bodyOf(const Slide& slide);

/// What a presentation program lets one select: a box with any text in it, or a line.
struct NativeShape {
  enum class Kind : std::uint8_t { Box, Paragraph, Line, Arrow };

  Kind kind;
  Box box;  ///< A line runs from its rectangle's origin, and may have a negative size.
  std::string text{};
  TextStyle style{};
  Align align = Align::Centre;
};

/// From the back to the front. A label in the middle of a box becomes that box's text.
std::vector<NativeShape> nativeShapesOf(const Slide& slide);

}  // namespace coinline
