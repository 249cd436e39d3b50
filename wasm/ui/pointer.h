// Turns the moves and presses of a mouse or a finger into hovers, clicks and drags on the picture.
#pragma once

#include "view/viewer.h"

namespace coinline {

class Pointer {
 public:
  /// Nothing once it has left.
  void move(std::optional<Point> point, bool isTouch);
  void press(bool isDown);

  /// Call it once in each frame. It goes no further than one press or release, so a quick tap takes
  /// several frames.
  PointerInput read(Rect picture);
  bool hasUnread() const { return !unread_.empty(); }
  /// Where the last `read` left it, unless it is a finger.
  std::optional<Point> mouse() const { return now_.isTouch ? std::nullopt : now_.at; }

 private:
  struct State {
    std::optional<Point> at;
    bool isTouch = false;
    bool isDown = false;
  };

  /// A drag, or the click that ends a press.
  std::optional<PointerInput> followPress(const State& before, bool isInside);
  State latest() const { return unread_.empty() ? now_ : unread_.back(); }

  std::vector<State> unread_;
  State now_;
  std::optional<Point> pressedAt_;  ///< While a press that began on the picture lasts.
  bool hasDragged_ = false;
  bool wasHovering_ = false;
};

}  // namespace coinline
