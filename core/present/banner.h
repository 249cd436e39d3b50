// What stands above the picture: a mistake, a quiz's score, or the judgement of a recurrence.
#pragma once

#include <optional>
#include <string>

#include "story.h"

namespace coinline {

struct Banner {
  Tone tone = Tone::Plain;
  std::string title{};
  std::string explanation{};  ///< A narrow screen may leave it to the steps.
  std::string outcome{};
};

std::optional<Banner> bannerOf(const Lesson& lesson);

/// Empty without a banner.
std::string bannerInSentences(const Lesson& lesson);

}  // namespace coinline
