// The finished table as CSV, as Markdown, and as a worksheet. It is always the right one, whatever
// the mistake. The run must be recorded.
#pragma once

#include "problems/run.h"

namespace coinline {

std::string csvOf(const Run& run);
std::string markdownOf(const Run& run);

/// A page to print: a blank table, and on a new sheet the answer key. A table too wide for the
/// paper is cut into parts.
std::string worksheetOf(const Run& run);

}  // namespace coinline
