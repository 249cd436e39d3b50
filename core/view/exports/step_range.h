// Which steps go into slides, as a lecturer types it.
#pragma once

#include "base/diagnostic.h"
#include "trace/trace.h"

namespace coinline {

inline constexpr Step mostSlides = 200;

struct StepRange {
  Step first = 0;
  Step last = 0;

  Step count() const { return last - first + 1; }
};

/// "3-9", "3", "3-" or "3-end". A blank text is every step. More than mostSlides are refused.
Result<StepRange> readStepRange(std::string_view text, Step lastStep);

}  // namespace coinline
