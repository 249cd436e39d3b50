#include "lesson.h"

#include <utility>

#include "draft.h"
#include "examples.h"
#include "match.h"
#include "mistakes.h"
#include "playback.h"
#include "quiz.h"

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
  // The old run goes first, since a long one is large.
  lesson.trace.reset();
  lesson.trace = std::make_shared<const Trace>(std::make_shared<const Row>(std::move(row)),
                                               runInForce(lesson));
  lesson.playback.playing = false;
  startAt(lesson, lesson.mode == Mode::Build ? lesson.trace->lastStep() : 0);
}

}  // namespace

Lesson defaultLesson() {
  Lesson lesson;
  loadText(lesson, std::string(exampleRows.front()));
  loadDraft(lesson, lesson.draft.base, "");
  return lesson;
}

Run runInForce(const Lesson& lesson) {
  const Run& chosen = lesson.run;
  switch (lesson.mode) {
    case Mode::Watch: return chosen;
    case Mode::Predict:
      return {.method = canPredict(*chosen.method) ? chosen.method : &gapMethod,
              .variant = {.order = chosen.variant.order},
              .isWatched = false};
    case Mode::Play: return {.isWatched = false};
    case Mode::Build: return {.attempt = lesson.draft.attempt, .isWatched = false};
  }
  return chosen;
}

void startAt(Lesson& lesson, Step step) {
  // A game is played over the finished table.
  jumpTo(lesson, lesson.mode == Mode::Play ? lesson.trace->lastStep() : step);
  lesson.quiz = {.reached = lesson.step};
  newGame(lesson);
}

void rerun(Lesson& lesson) {
  const Run run = runInForce(lesson);
  if (run == lesson.trace->run()) return;
  // Someone who looks at a result wants to compare it with the next.
  const bool showsResult =
      lesson.mode == Mode::Build || (lesson.mode == Mode::Watch && lesson.atEnd());
  const auto row = lesson.trace->row();
  lesson.trace.reset();
  lesson.trace = std::make_shared<const Trace>(row, run);
  startAt(lesson, showsResult ? lesson.trace->lastStep() : 0);
}

void loadText(Lesson& lesson, std::string text, Input input) {
  lesson.text = std::move(text);
  auto row = readRow(lesson.text, input);
  // Bad text shows whatever its length, to be corrected.
  lesson.hidesText = row && lesson.text.size() > longestTextShown;
  if (row) {
    loadRow(lesson, std::move(row->coins), row->how);
  } else {
    lesson.textProblem = row.problem();
  }
}

void loadRandom(Lesson& lesson, RandomRow row) {
  Row coins = randomRow(row.count, row.seed);
  lesson.hidesText = false;
  lesson.text = row.count <= mostRandomCoinsAsText ? joinCoins(coins, ", ") : "";
  loadRow(lesson, std::move(coins), {});
  lesson.drawn = row;
}

void loadRun(Lesson& lesson, Run run) {
  if (run.variant.mistake != Mistake::None) run.method = &methodOf(run.variant.mistake);
  lesson.run = std::move(run);
  rerun(lesson);
}

void enterMode(Lesson& lesson, Mode mode) {
  if (mode == lesson.mode) return;
  lesson.mode = mode;
  lesson.panel = Panel::Steps;
  lesson.playback.playing = false;
  rerun(lesson);
  startAt(lesson, mode == Mode::Build ? lesson.trace->lastStep() : 0);
}

}  // namespace coinline
