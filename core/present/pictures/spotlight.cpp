#include "spotlight.h"

#include <cmath>

#include "match.h"
#include "quiz.h"

namespace coinline {

Spotlight::Spotlight(const Shot& shot)
    : trace(*shot.lesson.trace),
      chart(shot.chart),
      step(shot.lesson.step),
      focusStep(stepInFocus(shot.lesson)),
      guess(shot.lesson.quiz.guess) {
  const Lesson& lesson = shot.lesson;
  // The last answer settles in its cell before the next question shows.
  if (shot.phase >= 1) question = questionIn(lesson);
  if (!question) focus = trace.eventAt(focusStep);
  if (lesson.inspected) return;
  if (isInGame(lesson)) {
    moves = movesFrom(lesson.match.moves, trace.count());
  } else if (!lesson.atEnd()) {
    phase = shot.phase;
  } else if (trace.isRecorded() && trace.isComplete() && !trace.isFlawed()) {
    // A wrong table holds no perfect game, and a map traces only the part in view.
    const auto traced =
        static_cast<std::size_t>(std::ceil(shot.phase * static_cast<float>(trace.count())));
    moves = movesFrom(std::string_view(trace.moves()).substr(0, traced), trace.count());
  }
}

}  // namespace coinline
