// Flows paragraphs, cards and drawings down the columns of a slide. The fonts are the reader's, so
// widths are estimates, on the wide side.
#pragma once

#include "figure/slide.h"
#include "figure/text_flow.h"
#include "problems/explanation.h"

namespace coinline {

/// On one line, and without the control characters that XML and TeX refuse.
std::string printable(std::string_view text);

class SlideColumns {
 public:
  /// `gap` is left under each paragraph, card or drawing.
  SlideColumns(Rect room, int columns, float gap);

  // Of one column.
  float width() const { return width_; }
  float height() const { return room_.height; }
  TextFlow flow() const;

  // Each goes whole into one column. What no longer fits is left out.
  void add(std::string_view text, TextStyle style) { add(text, style, gap_); }
  void add(std::string_view text, TextStyle style, float gap);
  /// A split has no colour, since blue and orange are then its two parts.
  void add(const Choice& choice, float size, bool isSplit);
  void add(Layer drawing, float height);

  /// If there are several.
  void leaveFirstColumn();
  bool hasOverflowed() const { return hasOverflowed_; }
  void moveTo(Slide& slide) &&;

 private:
  Paragraph paragraphOf(std::string_view text, TextStyle style, float margin) const;
  /// The top left of a strip, if there is room for it.
  std::optional<Point> claim(float height, float gap);
  void put(Paragraph paragraph, Point at);

  Rect room_;
  int columns_;
  float width_;
  float gap_;
  int column_ = 0;
  float taken_ = 0;
  bool hasOverflowed_ = false;
  Figure figure_;
  std::vector<Paragraph> paragraphs_;
};

}  // namespace coinline
