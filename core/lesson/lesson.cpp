#include "lesson.h"

#include <algorithm>
#include <utility>

#include "examples.h"
#include "methods.h"
#include "playback.h"

namespace coinline {

Lesson defaultLesson() {
  Lesson lesson;
  loadText(lesson, std::string(exampleRows.front()));
  return lesson;
}

void loadText(Lesson& lesson, std::string text, Input input) {
  lesson.text = std::move(text);
  auto row = readRow(lesson.text, input);
  lesson.textProblem = row ? checkCount(*methodNamed("gap"), row->coins.size()) : row.problem();
  if (lesson.textProblem) return;

  lesson.reading = row->how;
  lesson.drawn.reset();
  // A space or a comma typed after the same row should not cost the student their place.
  if (lesson.trace && std::ranges::equal(lesson.trace->coins(), row->coins)) return;
  lesson.example = exampleMatching(row->coins);
  lesson.trace = std::make_shared<const Trace>(std::move(row->coins));
  lesson.playback.playing = false;
  jumpTo(lesson, 0);
}

void loadRandom(Lesson& lesson, RandomRow row) {
  loadText(lesson, joinCoins(randomRow(row.count, row.seed), ", "));
  lesson.drawn = row;
}

}  // namespace coinline
