#include "sheet.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace coinline {

void Sheet::paragraph(std::string_view text, const Type& type, float margin) {
  const auto wordEnd = [&](std::size_t from) {
    return std::min(text.find(' ', from), text.size());
  };
  while (!text.empty()) {
    std::size_t end = wordEnd(0);
    while (end < text.size() &&
           widthOf(text.substr(0, wordEnd(end + 1)), type) <= width_ - 2 * margin) {
      end = wordEnd(end + 1);
    }
    add({{margin, line(std::round(type.size * 1.45F))},
         std::string(text.substr(0, end)),
         type,
         Align::Start});
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

Type Sheet::shrunk(std::string_view text, Type type, float room, float smallest) const {
  while (type.size > smallest && widthOf(text, type) > room) --type.size;
  return type;
}

float Sheet::line(float height) {
  height_ += height;
  return height_ - height / 2;
}

}  // namespace coinline
