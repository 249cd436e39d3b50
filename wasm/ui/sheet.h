// Flows text down a column of fixed width. Its height is known before anything is painted.
#pragma once

#include <string_view>

#include "figure.h"
#include "fonts.h"

namespace coinline {

class Sheet {
 public:
  Sheet(const Fonts& fonts, float width) : fonts_(&fonts), width_(width) {}

  float width() const { return width_; }
  float height() const { return height_; }
  const Layer& layer() const { return layer_; }
  float widthOf(std::string_view text, const Type& type) const {
    return fonts_->widthOf(text, type);
  }

  void skip(float distance) { height_ += distance; }

  /// Wraps at spaces, keeping `margin` free on both sides.
  void paragraph(std::string_view text, const Type& type, float margin = 0);

  /// The type, made smaller if that keeps the text on one line, but no smaller than `smallest`.
  Type shrunk(std::string_view text, Type type, float room, float smallest) const;

  /// Claims a line of the given height and returns its middle.
  float line(float height);
  void add(Label label) { layer_.labels.push_back(std::move(label)); }
  void add(const Box& box) { layer_.boxes.push_back(box); }

 private:
  const Fonts* fonts_;
  float width_;
  float height_ = 0;
  Layer layer_{};
};

}  // namespace coinline
