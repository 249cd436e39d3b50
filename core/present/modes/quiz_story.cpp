#include "quiz_story.h"

#include "method_view.h"
#include "quiz.h"
#include "quiz_words.h"
#include "say.h"
#include "slips.h"
#include "story_parts.h"

namespace coinline {
namespace {

bool isInPlace(const Trace& trace) { return &trace.method() == &inPlaceMethod; }

Remark lastRemark(const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  if (lesson.quiz.last == Answered::Given) return {};
  const StepStory story = viewOf(trace).tell(trace, lesson.step);
  if (lesson.quiz.last != Answered::Shown)
    return {say(words::answeredRight, story.conclusion), Tone::Good};
  const bool isPair = trace.events()[lesson.step - 1].deed == Deed::Base;
  return {say(isPair ? words::pairShown : words::answerShown, story.conclusion,
              story.choices.front().arithmetic, story.choices.back().arithmetic)};
}

void tellPause(Question& question, const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  if (lesson.step == 0) {
    question.heading = words::quizTitle;
    question.task = joinSentences({viewOf(trace).plan, words::quizRules});
  } else if (trace.eventAt(lesson.step + 1)) {
    question.heading = words::givenHeading;
    question.task = words::givenWhy;
  } else {
    question.heading = words::fullHeading;
    question.task = words::fullWhy;
  }
  question.shortHeading = question.heading;
}

std::string cellsHint(const Trace& trace, Interval cell) {
  if (trace.measure() == Measure::Total) return say(words::totalCellsHint);
  return joinSentences({say(words::gapCellsHint, cell.i + 1, cell.j, cell.i, cell.j - 1),
                        isInPlace(trace) ? say(words::slotsHint) : ""});
}

void askForCells(Question& question, const Lesson& lesson, const Event& event) {
  const Trace& trace = *lesson.trace;
  question.asks = Question::Asks::Cells;
  for (const Interval cell : cellsOffered(lesson))
    question.cellsOffered.push_back(cellWithValue(trace, cell));
  question.task = say(isInPlace(trace) ? words::whichSlots : words::whichCells, question.name,
                      cellsReadBy(event).size());
  const Phrase refusal =
      trace.measure() == Measure::Total ? words::notLeftByTwoMoves : words::notLeftByAMove;
  for (const Interval cell : lesson.quiz.guess.wrongPicks)
    appendSentence(question.reply, say(refusal, viewOf(trace).nameOf(cell), cell.i, cell.j));
  if (lesson.quiz.guess.showsHint) question.hint = cellsHint(trace, event.cell);
}

std::string diagnosis(const Trace& trace, const Event& event, Coin answer) {
  std::string reasons;
  for (const Slip slip : slipsGiving(answer, event, trace.coins(), trace.measure())) {
    if (!reasons.empty()) appendSentence(reasons, words::orElse);
    appendSentence(reasons, words::slips[static_cast<std::size_t>(slip)]);
  }
  return joinSentences(
      {say(words::notThatValue, answer), reasons.empty() ? say(words::noKnownSlip) : reasons});
}

void askForValue(Question& question, const Lesson& lesson, const Event& event) {
  const Trace& trace = *lesson.trace;
  const Guess& guess = lesson.quiz.guess;
  question.asks = Question::Asks::Value;
  std::vector<std::string> reads;
  for (const Interval cell : cellsReadBy(event)) reads.push_back(cellWithValue(trace, cell));
  question.task =
      say(reads.empty() ? words::whichPairValue : words::whichValue, question.name, allOf(reads));
  if (guess.isUnreadable) question.reply = words::notOneNumber;
  if (guess.wrongValue) question.reply = diagnosis(trace, event, *guess.wrongValue);
  if (!guess.showsHint) return;
  const std::vector<Choice> choices = viewOf(trace).tell(trace, lesson.step + 1).choices;
  question.hint = say(words::valueHint, choices.front().formula, choices.back().formula);
}

}  // namespace

std::string cellWithValue(const Trace& trace, Interval cell) {
  return say("{0} = {1}", viewOf(trace).nameOf(cell), trace.rightValues()[cell]);
}

Question questionOf(const Lesson& lesson) {
  const Quiz& quiz = lesson.quiz;
  Question question{.last = lastRemark(lesson),
                    .tally = quiz.asked == 0 ? "" : say(words::tally, quiz.right, quiz.asked)};
  const auto event = questionIn(lesson);
  if (!event) {
    tellPause(question, lesson);
    return question;
  }
  StepStory about = storyAbout(*lesson.trace, event->cell);
  question.heading = std::move(about.heading);
  question.shortHeading = std::move(about.shortHeading);
  question.variables = std::move(about.variables);
  question.name = viewOf(*lesson.trace).nameOf(event->cell);
  (isPicking(lesson) ? askForCells : askForValue)(question, lesson, *event);
  return question;
}

}  // namespace coinline
