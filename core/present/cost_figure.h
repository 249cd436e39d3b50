// What the run has cost so far, and how every method grows with n.
#pragma once

#include <string>

#include "figure.h"
#include "trace.h"

namespace coinline {

Layer costFigure(const Trace& trace, Step step, Rect rect);

std::string costInSentences(const Trace& trace, Step step);

}  // namespace coinline
