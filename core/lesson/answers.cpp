#include "answers.h"

#include <algorithm>
#include <utility>

#include "option_values.h"
#include "quiz.h"

namespace coinline {
namespace {

/// Takes what stands before the next separator off the text.
std::string_view takeField(std::string_view& text, char separator) {
  const std::string_view field = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), field.size() + 1));
  return field;
}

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
  lesson.quiz.guess.answer = attempt;
  checkAnswer(lesson);
  return !lesson.quiz.guess.isUnreadable;
}

}  // namespace

void recordTry(Quiz& quiz, std::string_view attempt) { quiz.tries.append("_").append(attempt); }

std::string answersOf(const Quiz& quiz) {
  return std::to_string(quiz.start) + "." + std::to_string(quiz.reached) + quiz.tries;
}

bool loadAnswers(Lesson& lesson, std::string_view answers) {
  std::string_view steps = takeField(answers, '_');
  const auto start = readStep(takeField(steps, '.'));
  const auto reached = readStep(steps);
  if (!start || !reached || *start > *reached) return false;

  Lesson repeated = lesson;
  startAt(repeated, *start);
  while (!answers.empty()) {
    if (!repeatTry(repeated, takeField(answers, '_'))) return false;
  }
  while (repeated.step < *reached && !repeated.atEnd() && !questionIn(repeated)) stepQuiz(repeated);
  if (repeated.step != *reached) return false;
  repeated.quizzesFinished = lesson.quizzesFinished;
  repeated.playback.motionSeconds = 0;
  lesson = std::move(repeated);
  return true;
}

std::string quizTableOf(const Run& run) {
  const bool goesByRows = run.method->hasOrder && run.variant.order == Order::Rows;
  return std::string(run.method->name).append(goesByRows ? "-rows" : "");
}

void saveQuiz(Lesson& lesson) {
  if (lesson.quiz.reached == 0) return;
  lesson.savedQuizzes.push_back(
      {quizTableOf(lesson.trace->run()), answersOf(lesson.quiz), lesson.quiz.guess.answer});
}

void resumeQuiz(Lesson& lesson) {
  startAt(lesson, 0);
  const auto found =
      std::ranges::find(lesson.savedQuizzes, quizTableOf(lesson.trace->run()), &SavedQuiz::table);
  if (found == lesson.savedQuizzes.end()) return;
  const SavedQuiz saved = std::move(*found);
  lesson.savedQuizzes.erase(found);
  if (loadAnswers(lesson, saved.answers) && !saved.typed.empty()) typeAnswer(lesson, saved.typed);
}

}  // namespace coinline
