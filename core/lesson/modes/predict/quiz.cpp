#include "lesson/modes/predict/quiz.h"

#include <cstdlib>

#include "lesson/modes/predict/answers.h"
#include "lesson/playback.h"

namespace coinline {
namespace {

constexpr int reach = 3;
constexpr std::size_t mostOffered = 6;

bool contains(const std::vector<Interval>& cells, Interval cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

/// In one array, a cell is gone once the one above it has taken its slot.
bool canBeRead(const Lesson& lesson, Interval cell) {
  const Trace& trace = lesson.trace();
  return trace.stepOf(cell, lesson.step) && (!lesson.run().view->hints->readsSlots ||
                                             !trace.stepOf({cell.i - 1, cell.j}, lesson.step));
}

void miss(Quiz& quiz) {
  // A second miss earns the hint unasked.
  quiz.guess.showsHint |= quiz.guess.hasMissed;
  if (!std::exchange(quiz.guess.hasMissed, true)) ++quiz.asked;
}

void advance(Lesson& lesson, Answered how) {
  Quiz& quiz = quizOf(lesson);
  if (how != Answered::Given && !quiz.guess.hasMissed) ++quiz.asked;
  if (how == Answered::AtOnce) ++quiz.right;
  if (how == Answered::Shown) recordTry(quiz, answerShownTry);
  stepForward(lesson);
  quiz.reached = lesson.step;
  quiz.last = how;
  quiz.guess = {};
}

}  // namespace

void startQuiz(Lesson& lesson, Step step) {
  jumpTo(lesson, step);
  quizOf(lesson) = {.start = lesson.step, .reached = lesson.step};
}

bool isAtFrontier(const Lesson& lesson) {
  return lesson.isIn<PredictState>() && lesson.step == quizOf(lesson).reached && !lesson.atEnd();
}

std::optional<Event> questionIn(const Lesson& lesson) {
  if (!isAtFrontier(lesson)) return std::nullopt;
  const auto next = lesson.trace().eventAt(lesson.step + 1);
  return next && next->cell.length() > 1 ? next : std::nullopt;
}

int questionCount(const Run& run) {
  const int baseCases = run.problem->table == TableShape::Interval ? run.count() : 1;
  return std::max(0, static_cast<int>(run.trace->lastStep()) - 1 - baseCases);
}

bool hasFinishedQuiz(const Lesson& lesson) {
  return lesson.isIn<PredictState>() && questionCount(lesson.run()) > 0 &&
         quizOf(lesson).reached >= lesson.trace().lastStep() - 1;
}

bool withholdsHelp(const Lesson& lesson) {
  return lesson.homework.isSet() && questionIn(lesson) && !quizOf(lesson).guess.hasMissed;
}

bool hidesRecurrence(const Lesson& lesson) {
  if (!lesson.isIn<PredictState>() || questionCount(lesson.run()) == 0 || hasFinishedQuiz(lesson))
    return false;
  const auto event = lesson.trace().eventAt(lesson.playback.inspected.value_or(lesson.step));
  return isAtFrontier(lesson) || !event || event->cell.length() == 1;
}

std::vector<Interval> cellsReadBy(const Event& event, std::optional<int> candidate) {
  std::vector<Interval> cells;
  for (const Read& read :
       event.isSplit() ? event.candidates[candidate.value_or(event.chosen)].reads : event.reads())
    cells.push_back(read.cell);
  return cells;
}

bool isPicking(const Lesson& lesson) {
  const auto question = questionIn(lesson);
  if (!question || quizOf(lesson).guess.picks.areRight) return false;
  return question->isSplit() ? question->hasChoice() : !question->reads().empty();
}

std::vector<Interval> cellsOffered(const Lesson& lesson) {
  const auto question = questionIn(lesson);
  if (!question) return {};
  const Interval asked = question->cell;
  std::vector<Interval> cells;
  for (int distance = 1; distance <= 2 * reach; ++distance) {
    for (int down = -distance; down <= distance; ++down) {
      const int across = distance - std::abs(down);
      for (const int j : {asked.j - across, asked.j + across}) {
        const Interval cell{asked.i + down, j};
        if (canBeRead(lesson, cell) && !contains(cells, cell)) cells.push_back(cell);
      }
    }
  }
  // The right ones stay in any case. Then the order gives nothing away.
  const std::vector<Interval> right = cellsReadBy(*question);
  std::erase_if(cells, [&](Interval cell) { return contains(right, cell); });
  cells.resize(std::min(cells.size(), mostOffered - std::min(mostOffered - 1, right.size())));
  cells.insert(cells.end(), right.begin(), right.end());
  // A heap sort, since std::sort would add kilobytes to the page.
  const auto columnAndRow = [](Interval cell) { return std::pair{cell.j, cell.i}; };
  std::ranges::partial_sort(cells, cells.end(), {}, columnAndRow);
  return cells;
}

void togglePick(Lesson& lesson, Interval cell) {
  const auto question = questionIn(lesson);
  if (!question || !isPicking(lesson) || !canBeRead(lesson, cell)) return;
  if (question->isSplit()) {
    for (int index = 0; index < std::ssize(question->candidates); ++index) {
      if (!contains(cellsReadBy(*question, index), cell)) continue;
      pickSplit(lesson, index);
      break;
    }
    return;
  }
  Guess& guess = quizOf(lesson).guess;
  lesson.playback.motionSeconds = 0;
  if (std::erase(guess.picks.cells, cell) == 0) guess.picks.cells.push_back(cell);
  const std::vector<Interval> right = cellsReadBy(*question);
  if (guess.picks.cells.size() < right.size()) return;

  guess.picks.wrong = guess.picks.cells;
  std::erase_if(guess.picks.wrong, [&](Interval pick) { return contains(right, pick); });
  std::erase_if(guess.picks.cells, [&](Interval pick) { return !contains(right, pick); });
  judgePicks(lesson, guess.picks.wrong.empty());
}

void pickSplit(Lesson& lesson, int index) {
  const auto question = questionIn(lesson);
  if (!question || !isPicking(lesson) || index >= std::ssize(question->candidates)) return;
  Picks& picks = quizOf(lesson).guess.picks;
  const bool isRight = question->isBest(question->candidates[index]);
  lesson.playback.motionSeconds = 0;
  picks.candidate = index;
  picks.wrong = isRight ? std::vector<Interval>() : cellsReadBy(*question, index);
  judgePicks(lesson, isRight);
}

void judgePicks(Lesson& lesson, bool areRight) {
  assert(isPicking(lesson));
  Guess& guess = quizOf(lesson).guess;
  recordTry(quizOf(lesson), areRight ? rightPicksTry : wrongPicksTry);
  guess.picks.areRight = areRight;
  if (areRight) {
    guess.picks.cells = cellsReadBy(lesson.trace().event(lesson.step + 1), guess.picks.candidate);
    guess.showsHint = false;
  } else {
    miss(quizOf(lesson));
  }
}

void typeAnswer(Lesson& lesson, std::string text) {
  Guess& guess = quizOf(lesson).guess;
  guess.isStillTyped = guess.isStillTyped && text == guess.answer;
  guess.answer = std::move(text);
}

void checkAnswer(Lesson& lesson) {
  const auto question = questionIn(lesson);
  if (!question || isPicking(lesson)) return;
  Guess& guess = quizOf(lesson).guess;
  const auto typed = readRow(guess.answer, Input::List);
  guess.wrongValue.reset();
  guess.isStillTyped = true;
  guess.isUnreadable = !typed || typed->coins.size() != 1;
  if (guess.isUnreadable) return;
  recordTry(quizOf(lesson), std::to_string(typed->coins.front()));
  if (typed->coins.front() == question->value) {
    advance(lesson, guess.hasMissed ? Answered::AfterAMiss : Answered::AtOnce);
  } else {
    guess.wrongValue = typed->coins.front();
    miss(quizOf(lesson));
  }
}

void stepQuiz(Lesson& lesson) {
  if (lesson.homework.asksForName()) return;
  if (lesson.step < quizOf(lesson).reached) {
    stepForward(lesson);
  } else if (!lesson.atEnd()) {
    advance(lesson, questionIn(lesson) ? Answered::Shown : Answered::Given);
  }
}

void skipGivenCells(Lesson& lesson) {
  if (lesson.homework.asksForName()) return;
  while (!lesson.atEnd() && !questionIn(lesson)) stepQuiz(lesson);
}

}  // namespace coinline
