#include "lesson/modes/predict/answers.h"

#include "base/characters.h"
#include "lesson/modes/predict/quiz.h"
#include "lesson/option.h"

namespace coinline {
namespace {

bool repeatTry(Lesson& lesson, std::string_view attempt) {
  skipGivenCells(lesson);
  if (!questionIn(lesson)) return false;
  if (attempt == answerShownTry) {
    stepQuiz(lesson);
    return true;
  }
  const bool isPicks = attempt == rightPicksTry || attempt == wrongPicksTry;
  if (isPicks != isPicking(lesson)) return false;
  if (isPicks) {
    judgePicks(lesson, attempt == rightPicksTry);
    return true;
  }
  quizOf(lesson).guess.answer = attempt;
  checkAnswer(lesson);
  return !quizOf(lesson).guess.isUnreadable;
}

}  // namespace

void recordTry(Quiz& quiz, std::string_view attempt) { quiz.tries.append("_").append(attempt); }

std::string answersOf(const Quiz& quiz) {
  return std::to_string(quiz.start) + "." + std::to_string(quiz.reached) + quiz.tries;
}

bool loadAnswers(Lesson& lesson, std::string_view answers) {
  assert(lesson.isIn<PredictState>());
  std::string_view steps = takeUntil(answers, '_');
  const auto start = readStep(takeUntil(steps, '.'));
  const auto reached = readStep(steps);
  if (!start || !reached || *start > *reached) return false;
  if (lesson.homework.asksForName() || (lesson.homework.isSet() && *start > 0)) return false;

  Lesson repeated = lesson;
  startQuiz(repeated, *start);
  while (!answers.empty()) {
    if (!repeatTry(repeated, takeUntil(answers, '_'))) return false;
  }
  while (repeated.step < *reached && !repeated.atEnd() && !questionIn(repeated)) stepQuiz(repeated);
  if (repeated.step != *reached) return false;

  repeated.playback.motionSeconds = 0;
  lesson = std::move(repeated);
  return true;
}

std::string quizTableOf(const RunOptions& run) {
  return std::string(run.method->name).append(run.goesByRows() ? "-rows" : "");
}

void saveQuiz(Lesson& lesson) {
  if (quizOf(lesson).reached == 0) return;
  savedQuizzesOf(lesson).push_back({quizTableOf(lesson.activeRun.options()),
                                    answersOf(quizOf(lesson)), quizOf(lesson).guess.answer});
}

void resumeQuiz(Lesson& lesson) {
  std::vector<SavedQuiz>& all = savedQuizzesOf(lesson);
  startQuiz(lesson, 0);
  const auto found =
      std::ranges::find(all, quizTableOf(lesson.activeRun.options()), &SavedQuiz::table);
  if (found == all.end()) return;
  const SavedQuiz saved = std::move(*found);
  all.erase(found);
  if (loadAnswers(lesson, saved.answers) && !saved.typed.empty()) typeAnswer(lesson, saved.typed);
}

}  // namespace coinline
