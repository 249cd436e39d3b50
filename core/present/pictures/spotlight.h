// What a moment of a lesson draws attention to. The parts of a picture all read it.
#pragma once

#include <string_view>
#include <vector>

#include "picture.h"

namespace coinline {

struct Move {
  Interval from;
  Side side;
};

/// The moves that 'L's and 'R's stand for, on a row of `count` coins.
std::vector<Move> movesFrom(std::string_view letters, int count);

/// The step that the panels and the highlights are about: an inspected one, else the current one.
int stepInFocus(const Lesson& lesson);

struct Spotlight {
  explicit Spotlight(const Shot& shot);

  const Trace& trace;
  int step;
  const Event* focus;       ///< Null at the first step and the last.
  float phase = 1;          ///< Below 1 while the focus is still coming about.
  std::vector<Move> moves;  ///< At the end, as much of the perfect game as has been traced.
};

}  // namespace coinline
