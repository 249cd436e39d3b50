// Points and rectangles, with y growing downwards.
#pragma once

namespace coinline {

struct Point {
  float x = 0;
  float y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(float factor) const { return {x * factor, y * factor}; }
  bool operator==(const Point&) const = default;
};

inline Point mix(Point from, Point to, float share) { return from + (to - from) * share; }

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static Rect around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  float right() const { return x + width; }
  float bottom() const { return y + height; }
  Point topLeft() const { return {x, y}; }
  Point centre() const { return {x + width / 2, y + height / 2}; }
  Point midLeft() const { return {x, y + height / 2}; }

  Rect inset(float across, float down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }

  // Each cuts a strip off this rectangle, and then a gap, and returns the strip.
  Rect cutTop(float size, float gap = 0) {
    const Rect strip{x, y, width, size};
    y += size + gap;
    height -= size + gap;
    return strip;
  }
  Rect cutBottom(float size, float gap = 0) {
    const Rect strip{x, bottom() - size, width, size};
    height -= size + gap;
    return strip;
  }
  Rect cutLeft(float size, float gap = 0) {
    const Rect strip{x, y, size, height};
    x += size + gap;
    width -= size + gap;
    return strip;
  }
  Rect cutRight(float size, float gap = 0) {
    const Rect strip{right() - size, y, size, height};
    width -= size + gap;
    return strip;
  }

  bool operator==(const Rect&) const = default;
};

}  // namespace coinline
