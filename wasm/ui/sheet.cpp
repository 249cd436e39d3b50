#include "sheet.h"

#include <algorithm>
#include <cmath>

#include "characters.h"
#include "line_breaks.h"

namespace coinline {
namespace {

constexpr float controlGap = 6;

std::string_view trimmed(std::string_view text) {
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

}  // namespace

std::vector<std::string_view> Sheet::linesOf(std::string_view text, const Type& type,
                                             float room) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t end = 0;
    for (float used = 0; end < text.size();) {
      std::string_view piece = firstPiece(text.substr(end));
      // A piece longer than a whole line is broken anywhere.
      if (widthOf(trimmed(piece), type) > room)
        piece = piece.substr(0, firstCharacter(piece).bytes);
      if (end > 0 && used + widthOf(trimmed(piece), type) > room) break;
      used += widthOf(piece, type);
      end += piece.size();
    }
    lines.push_back(trimmed(text.substr(0, end)));
    text.remove_prefix(end);
  }
  return lines;
}

void Sheet::paragraph(std::string_view text, const Type& type, float margin) {
  for (const std::string_view each : linesOf(text, type, width_ - 2 * margin))
    add(Label{
        {margin, line(std::round(type.size * 1.45F))}, std::string(each), type, Align::Start});
}

Type Sheet::shrunk(std::string_view text, Type type, float room, float smallest) const {
  while (type.size > smallest && widthOf(text, type) > room) --type.size;
  return type;
}

float Sheet::line(float height) { return strip(height).centre().y; }

Rect Sheet::strip(float height) {
  height_ += height;
  return {0, height_ - height, width_, height};
}

void Sheet::controls(const std::vector<std::string>& ids, float height) {
  Rect row = strip(height);
  const float each = (width_ + controlGap) / static_cast<float>(ids.size()) - controlGap;
  for (const std::string& id : ids) add(Slot{id, row.cutLeft(each, controlGap)});
}

void Sheet::message(std::string_view text) {
  if (text.empty()) return;
  // The browser's font may be wider than ours, so this measures a size up from style.css.
  constexpr float lineHeight = 18;
  const auto lines = static_cast<float>(linesOf(text, {Face::Sans, 15}, width_).size());
  skip(4);
  add(Slot{"message", strip(std::max(24.0F, lines * lineHeight))});
}

}  // namespace coinline
