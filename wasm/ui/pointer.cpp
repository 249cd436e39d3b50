#include "ui/pointer.h"

#include <cmath>
#include <utility>

namespace coinline {
namespace {

/// A press that strays less than this is still a click.
constexpr float shortestDrag = 6;

float distance(Point one, Point other) { return std::hypot(one.x - other.x, one.y - other.y); }

}  // namespace

void Pointer::move(std::optional<Point> point, bool isTouch) {
  if (point) point = Point{std::floor(point->x), std::floor(point->y)};
  unread_.push_back({point, isTouch, latest().isDown});
}

void Pointer::press(bool isDown) {
  State state = latest();
  state.isDown = isDown;
  unread_.push_back(state);
}

std::optional<PointerInput> Pointer::followPress(const State& before, bool isInside) {
  using enum PointerInput::Kind;
  if (!pressedAt_) return std::nullopt;
  const Point at = now_.at.value_or(Point{});
  hasDragged_ |= now_.at && distance(at, *pressedAt_) >= shortestDrag;
  if (!now_.isDown) pressedAt_.reset();
  const Point moved = now_.at && before.at ? at - *before.at : Point{};
  if (hasDragged_ && (now_.isDown || moved != Point{})) return PointerInput{Drag, moved};
  if (!hasDragged_ && !now_.isDown && isInside)
    return PointerInput{now_.isTouch ? Touch : Click, at};
  return std::nullopt;
}

PointerInput Pointer::read(Rect picture) {
  using enum PointerInput::Kind;
  const State before = now_;
  auto next = unread_.begin();
  while (next != unread_.end() && now_.isDown == before.isDown) now_ = *next++;
  unread_.erase(unread_.begin(), next);

  const Point at = now_.at.value_or(Point{});
  const bool isInside = now_.at && picture.contains(at);
  const bool isHovering = isInside && !now_.isTouch;
  const bool wasHovering = std::exchange(wasHovering_, isHovering);
  if (now_.isDown && !before.isDown && isInside) {
    pressedAt_ = at;
    hasDragged_ = false;
  }
  if (const auto input = followPress(before, isInside)) return *input;
  // Only on a move: a pointer at rest must not take the panel away from each new step.
  if (isHovering && now_.at != before.at) return {Hover, at};
  return {wasHovering && !isHovering ? Leave : Nothing};
}

}  // namespace coinline
