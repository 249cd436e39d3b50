#include "lesson/modes/predict/question.h"

#include "lesson/modes/predict/quiz.h"
#include "problems/engine/definition.h"

namespace coinline {
namespace {

Remark lastRemark(const Lesson& lesson) {
  const Run& run = lesson.run();
  if (quizOf(lesson).last == Answered::Given) return {};
  const StepExplanation explanation = run.view->explain(run, lesson.step);
  if (quizOf(lesson).last != Answered::Shown)
    return {format(tr("Right: {0}"), explanation.conclusion), Tone::Good};
  if (run.trace->event(lesson.step).kind == EventKind::Base || explanation.choices.size() != 2)
    return {format(tr("The answer: {0}"), explanation.conclusion)};
  return {format(tr("The answer: {0}, since {1} and {2}"), explanation.conclusion,
                 explanation.choices.front().arithmetic, explanation.choices.back().arithmetic)};
}

void describePause(Question& question, const Lesson& lesson) {
  const Run& run = lesson.run();
  const bool isCoinGame = lesson.problem->isCoinGame();
  if (lesson.step == 0) {
    question.heading = tr("Predict the table");
    Phrase how =
        tr("Before a cell fills, pick the cells that it reads, and then type its value. Single "
           "coins are given.");
    if (!isCoinGame) {
      how = lesson.problem->recurrence().triesEverySplit()
                ? tr("Before a cell fills, pick its best k, and then type its value. The base "
                     "cases are given.")
                : tr("Before a cell fills, pick the cells that it reads, and then type its value. "
                     "The base cases are given.");
    }
    question.task = joinSentences({planOf(run), how});
    if (lesson.homework.isSet())
      appendSentence(question.task,
                     tr("A cell counts when you find it yourself at the first try."));
  } else if (run.trace->hasEvent(lesson.step + 1)) {
    question.heading = isCoinGame ? tr("A single coin comes next") : tr("A base case comes next");
    question.task = isCoinGame ? tr("With one coin there is nothing to work out, so it is given.")
                               : tr("It reads no other cell, so it is given.");
  } else {
    question.heading = tr("The table is full");
    question.task = isCoinGame ? tr("Who wins? Say it, and then look.")
                               : tr("Which cell holds the answer? Say it, and then look.");
  }
  question.shortHeading = question.heading;
}

StepExplanation answerTo(const Lesson& lesson) {
  return lesson.run().view->explain(lesson.run(), lesson.step + 1);
}

void askForSplit(Question& question, const Lesson& lesson, const Event& event) {
  const Guess& guess = quizOf(lesson).guess;
  const StepExplanation answer = answerTo(lesson);
  question.asks = Question::Asks::Cells;
  for (int index = 0; index < std::ssize(event.candidates); ++index)
    question.cellsOffered.push_back(splitName(event.candidates[index], index));
  question.task = joinSentences({lesson.problem->definition->whyChoice,
                                 format(tr("Which k is best for {0}?"), question.name)});
  if (const auto tried = guess.picks.candidate)
    question.reply = format(tr("{0} gives {1}, and another does better."),
                            question.cellsOffered[*tried], answer.choices[*tried].arithmetic);
  if (guess.showsHint)
    question.hint = format(tr("{0} gives {1}. Work the others out in the same way."),
                           question.cellsOffered.front(), answer.choices.front().formula);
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
  if (cellsReadBy(event).size() == 1)
    question.task =
        format(tr("Which cell does {0} read? Pick it in the table, or here."), question.name);
  for (const Interval cell : quizOf(lesson).guess.picks.wrong)
    appendSentence(question.reply, format(hints.wrongCell, run.view->nameOf(cell),
                                          shownIndex(cell.i), shownIndex(cell.j)));
  if (quizOf(lesson).guess.showsHint)
    question.hint =
        hints.whichCells != nullptr ? hints.whichCells(event.cell) : answerTo(lesson).why;
}

std::string diagnosis(const Run& run, const Event& event, Value answer) {
  std::string reasons;
  for (const Phrase reason : run.view->hints->diagnose(run, event, answer)) {
    if (!reasons.empty()) appendSentence(reasons, tr("Or:"));
    appendSentence(reasons, reason);
  }
  return joinSentences({format(tr("It is not {0}."), answer),
                        reasons.empty()
                            ? format(tr("Work out each choice on its own, and compare them."))
                            : reasons});
}

std::string hintForValue(const Lesson& lesson, const Event& event) {
  const StepExplanation answer = answerTo(lesson);
  const std::vector<Choice>& choices = answer.choices;
  if (lesson.problem->isCoinGame())
    return format(tr("Work out {0} and {1}, and keep the larger."), choices.front().formula,
                  choices.back().formula);
  if (event.isSplit())
    return format(tr("Work out {0}."),
                  choices[quizOf(lesson).guess.picks.candidate.value_or(event.chosen)].formula);
  if (choices.empty())
    return answer.working.empty() ? answer.why
                                  : format(tr("Work out {0}."), answer.working.front());
  return format(tr("Compare {0}."), allOf(namesOf(choices, &Choice::formula)));
}

void askForValue(Question& question, const Lesson& lesson, const Event& event) {
  const Run& run = lesson.run();
  const Guess& guess = quizOf(lesson).guess;
  question.asks = Question::Asks::Number;
  std::vector<std::string> reads;
  for (const Interval cell : cellsReadBy(event, guess.picks.candidate))
    reads.push_back(cellWithValue(run, cell));
  Phrase task = guess.picks.areRight ? tr("Yes, it reads {1}. What is its value?")
                                     : tr("{0} reads {1}. What is its value?");
  if (reads.empty())
    task = event.kind == EventKind::Base
               ? tr("{0} is a base case, and reads no cell. What is its value?")
               : tr("{0} reads no filled cell. What is its value?");
  question.task = format(task, question.name, allOf(reads));
  if (guess.isUnreadable) question.reply = tr("Type one whole number, such as 4 or -2.");
  if (guess.wrongValue) question.reply = diagnosis(run, event, *guess.wrongValue);
  if (guess.showsHint) question.hint = hintForValue(lesson, event);
}

}  // namespace

std::string cellWithValue(const Run& run, Interval cell) {
  return format("{0} = {1}", run.view->nameOf(cell), run.verdict.rightValues[cell]);
}

std::string splitName(const Candidate& candidate, int index) {
  return candidate.split ? format("k = {0}", shownIndex(*candidate.split))
                         : format(tr("Candidate {0}"), index + 1);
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
  question.offersHelp = !withholdsHelp(lesson);
  question.name = lesson.run().view->nameOf(event->cell);
  const auto askForPicks = event->isSplit() ? askForSplit : askForCells;
  (isPicking(lesson) ? askForPicks : askForValue)(question, lesson, *event);
  // Homework has no other mode in which to learn what a problem without a statement asks.
  if (lesson.homework.isSet() && lesson.custom && lesson.custom->statement.empty()) {
    const std::string formulas = formulasOf(lesson.run());
    question.task =
        joinSentences({asSentence(formulas.substr(formulas.find('\n') + 1)), question.task});
  }
  return question;
}

std::string inSentences(const Question& question) {
  // After a try the reply comes first, since it is the news.
  return joinSentences({question.reply, question.hint, asSentence(question.last.text),
                        asSentence(question.heading), question.task, asSentence(question.tally)});
}

}  // namespace coinline
