// What the run has cost so far, and how every method grows with n.
#pragma once

#include "problems/run.h"

namespace coinline {

Layer costFigure(const Run& run, Step step, Rect rect);

std::string costInSentences(const Run& run, Step step);

}  // namespace coinline
