#include "lesson.h"

#include <utility>

#include "examples.h"
#include "mistakes.h"
#include "playback.h"

namespace coinline {
namespace {

/// More would make the text field crawl.
constexpr std::size_t mostRandomCoinsAsText = 5'000;

void loadRow(Lesson& lesson, Row row, Reading reading) {
  lesson.textProblem.reset();
  lesson.reading = reading;
  lesson.drawn.reset();
  // A space or a comma typed after the same row should not cost the student their place.
  if (lesson.trace && *lesson.trace->row() == row) return;
  lesson.example = exampleMatching(row);
  lesson.trace =
      std::make_shared<const Trace>(std::make_shared<const Row>(std::move(row)), lesson.run);
  lesson.playback.playing = false;
  jumpTo(lesson, 0);
}

}  // namespace

Lesson defaultLesson() {
  Lesson lesson;
  loadText(lesson, std::string(exampleRows.front()));
  return lesson;
}

void loadText(Lesson& lesson, std::string text, Input input) {
  lesson.hidesText &= text == lesson.text;
  lesson.text = std::move(text);
  if (auto row = readRow(lesson.text, input)) {
    loadRow(lesson, std::move(row->coins), row->how);
  } else {
    lesson.textProblem = row.problem();
  }
}

void loadRandom(Lesson& lesson, RandomRow row) {
  Row coins = randomRow(row.count, row.seed);
  lesson.text = row.count <= mostRandomCoinsAsText ? joinCoins(coins, ", ") : "";
  loadRow(lesson, std::move(coins), {});
  lesson.drawn = row;
}

void loadRun(Lesson& lesson, Run run) {
  if (run.variant.mistake != Mistake::None) run.method = &methodOf(run.variant.mistake);
  if (run == lesson.run) return;
  // Someone who looks at a result wants to compare it with the next.
  const bool wasAtEnd = lesson.atEnd();
  lesson.run = run;
  lesson.trace = std::make_shared<const Trace>(lesson.trace->row(), run);
  jumpTo(lesson, wasAtEnd ? lesson.trace->lastStep() : 0);
}

}  // namespace coinline
