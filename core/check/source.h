// A program's text as people paste it.
#pragma once

#include <optional>
#include <string>

#include "recurrence/printer.h"

namespace coinline {

inline constexpr std::size_t longestSource = 20'000;  ///< In characters.

struct Source {
  /// Without what copying adds, such as a fence or an indent. Each line keeps its number.
  std::string text;
  std::optional<Language> language;  ///< Nothing if it is none of ours, or no program.
  bool isTypeScript = false;         ///< Its language is then JavaScript.
  std::string_view otherLanguage{};  ///< Such as "Go", where that can be told.
};

Source readSource(std::string_view pasted);

}  // namespace coinline
