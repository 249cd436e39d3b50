// Lists of words that are kept as one string, with a space between them.
#pragma once

#include "base/characters.h"

namespace coinline {

inline bool isListed(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    if (takeUntil(list, ' ') == word) return true;
  }
  return false;
}

inline bool containsListed(std::string_view text, std::string_view list) {
  while (!list.empty()) {
    if (text.find(takeUntil(list, ' ')) != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace coinline
