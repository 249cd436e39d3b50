#include "lesson/modes/predict/question.h"

#include "lesson/modes/predict/quiz.h"

namespace coinline {
namespace {

Remark lastRemark(const Lesson& lesson) {
  const Run& run = lesson.run();
  if (quizOf(lesson).last == Answered::Given) return {};
  const StepExplanation explanation = run.view->explain(run, lesson.step);
  if (quizOf(lesson).last != Answered::Shown)
    return {format(tr("Right: {0}"), explanation.conclusion), Tone::Good};
  const bool isPair = run.trace->event(lesson.step).kind == EventKind::Base;
  return {format(isPair ? tr("The answer: {0}") : tr("The answer: {0}, since {1} and {2}"),
                 explanation.conclusion, explanation.choices.front().arithmetic,
                 explanation.choices.back().arithmetic)};
}

void describePause(Question& question, const Lesson& lesson) {
  const Run& run = lesson.run();
  if (lesson.step == 0) {
    question.heading = tr("Predict the table");
    question.task =
        joinSentences({run.view->plan, tr("Before a cell fills, pick the cells that it reads, and "
                                          "then type its value. Single coins are given.")});
  } else if (run.trace->hasEvent(lesson.step + 1)) {
    question.heading = tr("A single coin comes next");
    question.task = tr("With one coin there is nothing to work out, so it is given.");
  } else {
    question.heading = tr("The table is full");
    question.task = tr("Who wins? Say it, and then look.");
  }
  question.shortHeading = question.heading;
}

void askForCells(Question& question, const Lesson& lesson, const Event& event) {
  const Run& run = lesson.run();
  const Hints& hints = *run.view->hints;
  question.asks = Question::Asks::Cells;
  for (const Interval cell : cellsOffered(lesson))
    question.cellsOffered.push_back(cellWithValue(run, cell));
  question.task = format(
      hints.readsSlots ? tr("{0} is written next. Which {1} slots does it read? Pick them in the "
                            "array, or here.")
                       : tr("Which {1} cells does {0} read? Pick them in the table, or here."),
      question.name, cellsReadBy(event).size());
  for (const Interval cell : quizOf(lesson).guess.picks.wrong)
    appendSentence(question.reply, format(hints.wrongCell, run.view->nameOf(cell), cell.i, cell.j));
  if (quizOf(lesson).guess.showsHint) question.hint = hints.whichCells(event.cell);
}

std::string diagnosis(const Run& run, const Event& event, Value answer) {
  std::string reasons;
  for (const Phrase reason : run.view->hints->diagnose(run, event, answer)) {
    if (!reasons.empty()) appendSentence(reasons, tr("Or:"));
    appendSentence(reasons, reason);
  }
  return joinSentences(
      {format(tr("It is not {0}."), answer),
       reasons.empty() ? format(tr("Work out each move on its own, and compare them.")) : reasons});
}

void askForValue(Question& question, const Lesson& lesson, const Event& event) {
  const Run& run = lesson.run();
  const Guess& guess = quizOf(lesson).guess;
  question.asks = Question::Asks::Number;
  std::vector<std::string> reads;
  for (const Interval cell : cellsReadBy(event)) reads.push_back(cellWithValue(run, cell));
  question.task =
      format(reads.empty() ? tr("{0} is a base case, and reads no cell. What is its value?")
                           : tr("Yes, it reads {1}. What is its value?"),
             question.name, allOf(reads));
  if (guess.isUnreadable) question.reply = tr("Type one whole number, such as 4 or -2.");
  if (guess.wrongValue) question.reply = diagnosis(run, event, *guess.wrongValue);
  if (!guess.showsHint) return;
  const std::vector<Choice> choices = run.view->explain(run, lesson.step + 1).choices;
  question.hint = format(tr("Work out {0} and {1}, and keep the larger."), choices.front().formula,
                         choices.back().formula);
}

}  // namespace

std::string cellWithValue(const Run& run, Interval cell) {
  return format("{0} = {1}", run.view->nameOf(cell), run.verdict.rightValues[cell]);
}

Question questionOf(const Lesson& lesson) {
  assert(isAtFrontier(lesson));
  const Quiz& quiz = quizOf(lesson);
  Question question{
      .last = lastRemark(lesson),
      .tally = quiz.asked == 0 ? "" : format(tr("{0} of {1} right"), quiz.right, quiz.asked)};
  const auto event = questionIn(lesson);
  if (!event) {
    describePause(question, lesson);
    return question;
  }
  StepExplanation about = lesson.problem->describeCell(lesson.run(), event->cell);
  question.heading = std::move(about.heading);
  question.shortHeading = std::move(about.shortHeading);
  question.variables = std::move(about.variables);
  question.name = lesson.run().view->nameOf(event->cell);
  (isPicking(lesson) ? askForCells : askForValue)(question, lesson, *event);
  return question;
}

std::string inSentences(const Question& question) {
  // After a try the reply comes first, since it is the news.
  return joinSentences({question.reply, question.hint, asSentence(question.last.text),
                        asSentence(question.heading), question.task, asSentence(question.tally)});
}

}  // namespace coinline
