// What a mistake does to this row, in words.
#pragma once

#include <optional>
#include <string>

#include "trace.h"

namespace coinline {

struct MistakeStory {
  std::string title;
  std::string explanation;
  std::string outcome;  ///< The wrong answer beside the right one, or that this row hides it.
};

std::optional<MistakeStory> mistakeStoryOf(const Trace& trace);

/// Empty without a mistake.
std::string mistakeInSentences(const Trace& trace);

}  // namespace coinline
