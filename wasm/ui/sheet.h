// Flows text and controls down a column of fixed width. Its height is known before anything is
// painted.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "figure.h"
#include "fonts.h"

namespace coinline {

/// The place of the control with that id.
struct Slot {
  std::string id;
  Rect rect;
};

class Sheet {
 public:
  Sheet(const Fonts& fonts, float width) : fonts_(&fonts), width_(width) {}

  float width() const { return width_; }
  float height() const { return height_; }
  const Layer& layer() const { return layer_; }
  const std::vector<Slot>& slots() const { return slots_; }
  float widthOf(std::string_view text, const Type& type) const {
    return fonts_->widthOf(text, type);
  }

  void skip(float distance) { height_ += distance; }

  /// Wraps, keeping `margin` free on both sides.
  void paragraph(std::string_view text, const Type& type, float margin = 0);
  std::vector<std::string_view> linesOf(std::string_view text, const Type& type, float room) const;

  /// The type, made smaller if that keeps the text on one line, but no smaller than `smallest`.
  Type shrunk(std::string_view text, Type type, float room, float smallest) const;

  /// Claims a line of the given height and returns its middle.
  float line(float height);
  /// Claims a strip of the whole width.
  Rect strip(float height);
  /// A strip shared equally by the controls.
  void controls(const std::vector<std::string>& ids, float height);
  /// Room for the control "message", which the browser sets. None if the text is empty.
  void message(std::string_view text);

  void add(Label label) { layer_.labels.push_back(std::move(label)); }
  void add(const Box& box) { layer_.boxes.push_back(box); }
  void add(Slot slot) { slots_.push_back(std::move(slot)); }

 private:
  const Fonts* fonts_;
  float width_;
  float height_ = 0;
  Layer layer_{};
  std::vector<Slot> slots_;
};

}  // namespace coinline
