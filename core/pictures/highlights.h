// What a scene draws attention to. The parts of a picture all read it.
#pragma once

#include "pictures/picture.h"
#include "trace/moves.h"

namespace coinline {

struct Highlights {
  explicit Highlights(const RenderContext& context);

  Scene scene;
  const TableSamples* samples;
  std::optional<Event> focus{};  ///< Nothing at the first step and the last, and under a question.
  float phase = 1;               ///< Below 1 while the focus is still coming about.
  /// The game so far or, at the end, as much of the solution as has been traced.
  std::vector<Move> moves{};
  /// The cell that the student is asked for. Its values must not be drawn.
  std::optional<Event> question{};

  /// The event whose interval is at stake.
  const std::optional<Event>& subject() const { return question ? question : focus; }
};

}  // namespace coinline
