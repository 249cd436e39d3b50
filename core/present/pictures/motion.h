// The motion of one step: the values that are read travel to the cell, and the better one stays.
#pragma once

#include <array>

#include "event.h"
#include "figure.h"

namespace coinline {

/// An eased 0 to 1 as the phase goes from `start` to `end`.
float eased(float phase, float start, float end);

/// How solid the cell being written is, from 0 while values travel to 1 once one has won.
float settledShare(float phase);

/// The read that decides a candidate. Of two totals the opponent leaves the smaller.
Read decidingRead(const Event& event, Side side);

struct Journey {
  Rect clip;
  Rect target;
  std::array<Point, 2> starts;  ///< Left, then right. A single coin uses the first.
  float numeralSize;
  float phase;
};

void addTravellers(Figure& figure, const Event& event, const Journey& journey);

}  // namespace coinline
