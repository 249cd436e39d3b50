#include "lesson.h"

#include <utility>

#include "answers.h"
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

/// Drops what belonged to the text that is being replaced.
void forgetText(Lesson& lesson) {
  lesson.games.reset();
  lesson.game.reset();
  lesson.beforeMistake.reset();
  lesson.isOnTriedRow = false;
}

void loadRow(Lesson& lesson, Row row, Reading reading) {
  lesson.textProblem.reset();
  lesson.reading = std::move(reading);
  lesson.drawn.reset();
  // A space or a comma typed after the same row should not cost the student their place.
  if (lesson.trace && *lesson.trace->row() == row) return;
  lesson.example = exampleMatching(row);
  // The old run goes first, since a long one is large.
  lesson.trace.reset();
  lesson.trace = std::make_shared<const Trace>(std::make_shared<const Row>(std::move(row)),
                                               runInForce(lesson));
  lesson.playback.playing = false;
  lesson.savedQuizzes.clear();
  lesson.mapStep.reset();
  newGame(lesson);
  startAt(lesson, lesson.mode == Mode::Build ? lesson.trace->lastStep() : 0);
}

}  // namespace

Lesson defaultLesson() {
  Lesson lesson;
  loadText(lesson, std::string(exampleRows.front()));
  loadDraft(lesson, lesson.draft.base, "");
  return lesson;
}

Run runInForce(const Lesson& lesson) { return runFor(lesson.mode, lesson); }

Run runFor(Mode mode, const Lesson& lesson) {
  const Run& chosen = lesson.run;
  switch (mode) {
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
  lesson.quiz = {.start = lesson.step, .reached = lesson.step};
  if (lesson.mode == Mode::Play) newGame(lesson);
}

bool hasProgress(const Lesson& lesson) {
  if (lesson.mode == Mode::Play) return canTakeBack(lesson);
  return lesson.mode == Mode::Predict && !lesson.quiz.tries.empty();
}

void switchTo(Lesson& lesson, Mode mode, Run run) {
  lesson.run = std::move(run);
  if (lesson.run.variant.mistake == Mistake::None) {
    lesson.beforeMistake.reset();
    lesson.methodBeforeMistake = nullptr;
  }
  const Run inForce = runFor(mode, lesson);
  const bool keepsMode = mode == lesson.mode;
  if (keepsMode && inForce == lesson.trace->run()) return;
  // Someone who looks at a result wants to compare it with the next.
  const bool showsResult = mode == Mode::Build || mode == Mode::Play ||
                           (mode == Mode::Watch && keepsMode && lesson.atEnd());
  if (lesson.mode == Mode::Predict) saveQuiz(lesson);
  if (lesson.trace->map() != nullptr) lesson.mapStep = lesson.step;
  if (!keepsMode) {
    lesson.mode = mode;
    lesson.panel = Panel::Steps;
    lesson.playback.playing = false;
    lesson.match.problem.reset();
    // Going back there would drop what is earned in the other mode.
    if (!lesson.isOnTriedRow) lesson.beforeMistake.reset();
  }
  if (inForce != lesson.trace->run()) {
    const auto row = lesson.trace->row();
    lesson.trace.reset();
    lesson.trace = std::make_shared<const Trace>(row, inForce);
  }
  const Step usual = showsResult ? lesson.trace->lastStep() : 0;
  jumpTo(lesson, lesson.trace->map() != nullptr ? lesson.mapStep.value_or(usual) : usual);
  if (mode == Mode::Predict) resumeQuiz(lesson);
  if (mode == Mode::Play) resumeGame(lesson);
}

void rerun(Lesson& lesson) { switchTo(lesson, lesson.mode, lesson.run); }

void enterMode(Lesson& lesson, Mode mode) { switchTo(lesson, mode, lesson.run); }

void loadRun(Lesson& lesson, Run run) {
  if (run.variant.mistake != Mistake::None) run.method = &methodOf(run.variant.mistake);
  switchTo(lesson, lesson.mode, std::move(run));
}

void loadText(Lesson& lesson, std::string text, Input input) {
  forgetText(lesson);
  lesson.text = std::move(text);
  lesson.input = input;
  auto row = readRow(lesson.text, input);
  if (row) {
    loadRow(lesson, std::move(row->coins), row->how);
  } else {
    lesson.textProblem = row.problem();
  }
  if (!row && row.problem().cause == Cause::SeveralGames) {
    if (auto games = readRows(lesson.text, input))
      lesson.games = std::make_shared<const std::vector<ReadRow>>(std::move(*games));
  }
  // Bad text shows whatever its length, to be corrected.
  lesson.hidesText = (row || lesson.games) && lesson.text.size() > longestTextShown;
}

void loadGame(Lesson& lesson, std::size_t index) {
  if (!lesson.games || index >= lesson.games->size()) return;
  const ReadRow& chosen = (*lesson.games)[index];
  loadRow(lesson, chosen.coins, chosen.how);
  lesson.game = index;
  lesson.beforeMistake.reset();
}

void loadRandom(Lesson& lesson, RandomRow row) {
  Row coins = randomRow(row.count, row.seed);
  lesson.hidesText = false;
  lesson.text = row.count <= mostRandomCoinsAsText ? joinCoins(coins, ", ") : "";
  forgetText(lesson);
  loadRow(lesson, std::move(coins), {});
  lesson.drawn = row;
}

}  // namespace coinline
