// Reads the name of a cell as people write it: "3, 9", "dp[3][9]" or "i=3 j=9".
#pragma once

#include "base/diagnostic.h"
#include "base/interval.h"

namespace coinline {

Result<Interval> readCell(std::string_view text, int count);

}  // namespace coinline
