#include "spotlight.h"

#include <cmath>

namespace coinline {

std::vector<Move> movesFrom(std::string_view letters, int count) {
  std::vector<Move> moves;
  Interval rest{0, count - 1};
  for (const char letter : letters) {
    moves.push_back({rest, letter == 'L' ? Side::Left : Side::Right});
    rest = afterTaking(rest, moves.back().side);
  }
  return moves;
}

int stepInFocus(const Lesson& lesson) { return lesson.inspected.value_or(lesson.step); }

Spotlight::Spotlight(const Shot& shot)
    : trace(*shot.lesson.trace),
      step(shot.lesson.step),
      focus(trace.eventAt(stepInFocus(shot.lesson))) {
  if (shot.lesson.inspected) return;
  if (!shot.lesson.atEnd()) {
    phase = shot.phase;
  } else if (trace.mistake() == Mistake::None) {
    // A wrong table holds no perfect game.
    const auto traced =
        static_cast<std::size_t>(std::ceil(shot.phase * static_cast<float>(trace.count())));
    moves = movesFrom(std::string_view(trace.moves()).substr(0, traced), trace.count());
  }
}

}  // namespace coinline
