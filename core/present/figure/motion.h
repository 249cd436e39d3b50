// The motion of one step: the values that are read travel to the cell, and the better one stays.
#pragma once

#include "figure.h"
#include "spotlight.h"

namespace coinline {

/// How solid the cell being written is, from 0 while values travel to 1 once one has won.
float settledShare(float phase);

void addTravellers(Figure& figure, const Spotlight& spotlight);

}  // namespace coinline
