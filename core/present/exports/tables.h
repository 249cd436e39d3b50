// The finished table as CSV, as Markdown, and as a worksheet. It is always the right one, whatever
// the mistake. Precondition: the trace can step.
#pragma once

#include <string>

#include "trace.h"

namespace coinline {

std::string csvOf(const Trace& trace);
std::string markdownOf(const Trace& trace);

/// A page to print: a blank table, and on a new sheet the answer key. A table too wide for the
/// paper is cut into parts.
std::string worksheetOf(const Trace& trace);

}  // namespace coinline
