// Cuts text at a separator.
#pragma once

#include <algorithm>
#include <string_view>

namespace coinline {

/// Removes and returns what comes before the first separator, or everything.
inline std::string_view takeUntil(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), part.size() + 1));
  return part;
}

}  // namespace coinline
