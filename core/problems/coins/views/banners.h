// What stands above the picture of a mistake, or of a student's recurrence.
#pragma once

#include "problems/run.h"

namespace coinline {

std::optional<Banner> coinBanner(const Run& run);

}  // namespace coinline
