// What a moment of a lesson draws attention to. The parts of a picture all read it.
#pragma once

#include <optional>
#include <vector>

#include "picture.h"
#include "play.h"
#include "story.h"

namespace coinline {

struct Spotlight {
  explicit Spotlight(const Shot& shot);

  const Trace& trace;
  const Chart* chart;
  Step step;
  Step focusStep;
  std::optional<Event> focus{};  ///< Nothing at the first step and the last, and under a question.
  float phase = 1;               ///< Below 1 while the focus is still coming about.
  /// The game so far or, at the end, as much of the perfect game as has been traced.
  std::vector<Move> moves{};

  /// The cell that the student is asked for. Its values must not be drawn.
  std::optional<Event> question{};
  const Guess& guess;

  /// The event whose interval is at stake.
  const std::optional<Event>& subject() const { return question ? question : focus; }
};

}  // namespace coinline
