// Tells a program's language from its typical spellings, so that it need not parse or be complete.
#pragma once

#include <optional>

#include "recurrence/printer.h"

namespace coinline {

struct DetectedLanguage {
  std::optional<Language> language{};
  bool isTypeScript = false;
  std::string_view otherLanguage{};

  bool isProgram() const { return language || !otherLanguage.empty(); }
};

DetectedLanguage detectLanguage(std::string_view code);

}  // namespace coinline
