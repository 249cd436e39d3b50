// The finished table as text. It is always the right one, whatever the mistake. The run must be
// recorded.
#pragma once

#include "problems/problem.h"

namespace coinline {

/// The same row, run rightly by the table method that has the same measure.
Run tableFor(const Run& run);

using Rows = std::vector<std::vector<std::string>>;

/// The measure and the indices, the items, and then the cells.
Rows rowsOf(const Run& run);

std::string csvOf(const Run& run);
std::string markdownOf(const Run& run);

}  // namespace coinline
