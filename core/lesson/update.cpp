#include "update.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "break_it.h"
#include "cell_reader.h"
#include "draft.h"
#include "examples.h"
#include "match.h"
#include "option_values.h"
#include "playback.h"
#include "quiz.h"
#include "saved_lesson.h"
#include "undo.h"

namespace coinline {
namespace {

using namespace action;

constexpr std::size_t usualRandomCount = 6;

void apply(Lesson& lesson, Pause) { lesson.playback.playing = lesson.match.isSuspended = false; }

void apply(Lesson& lesson, Suspend) {
  lesson.match.isSuspended |= lesson.mode == Mode::Play && lesson.playback.playing;
  lesson.playback.playing = false;
}

void apply(Lesson& lesson, Resume) {
  if (std::exchange(lesson.match.isSuspended, false) && lesson.mode == Mode::Play)
    startPlaying(lesson);
}

void apply(Lesson& lesson, Play) { startPlaying(lesson); }

void apply(Lesson& lesson, Seek seek) {
  if (lesson.mode == Mode::Play) return;
  apply(lesson, Pause{});
  jumpTo(lesson,
         lesson.mode == Mode::Predict ? std::min(seek.step, lesson.quiz.reached) : seek.step);
}

void apply(Lesson& lesson, Next) {
  apply(lesson, Pause{});
  switch (lesson.mode) {
    case Mode::Predict: stepQuiz(lesson); break;
    case Mode::Play: stepMatch(lesson); break;
    default: stepForward(lesson);
  }
}

void apply(Lesson& lesson, Previous) {
  if (lesson.mode == Mode::Play) {
    takeBack(lesson);
  } else {
    apply(lesson, Seek{lesson.step - 1});
  }
}

void apply(Lesson& lesson, NextPass) {
  const auto& milestones = lesson.trace->milestones();
  const auto next = std::ranges::upper_bound(milestones, lesson.step);
  apply(lesson, Seek{next == milestones.end() ? lesson.step : *next});
}

void apply(Lesson& lesson, PreviousPass) {
  const auto& milestones = lesson.trace->milestones();
  const auto current = std::ranges::lower_bound(milestones, lesson.step);
  apply(lesson, Seek{current == milestones.begin() ? 0 : *std::prev(current)});
}

void apply(Lesson& lesson, SetSpeed speed) { lesson.playback.speedPercent = speed.percent; }

void apply(Lesson& lesson, Tick tick) { passTime(lesson, tick.seconds); }

void apply(Lesson& lesson, const Type& type) {
  if (!lesson.history.isTyping) keepForUndo(lesson);
  lesson.optionProblems.clear();
  loadText(lesson, type.text);
  lesson.hidesText = false;
}

void playFromStart(Lesson& lesson) {
  apply(lesson, Pause{});
  startAt(lesson, 0);
  startPlaying(lesson);
}

void apply(Lesson& lesson, Restart) {
  keepProgressForUndo(lesson);
  playFromStart(lesson);
}

/// Precondition: what it replaces has been kept for Undo.
void playNewRow(Lesson& lesson) {
  if (lesson.textProblem) return;
  lesson.optionProblems.clear();
  playFromStart(lesson);
}

void apply(Lesson& lesson, Submit) {
  if (!lesson.textProblem) keepProgressForUndo(lesson);
  playNewRow(lesson);
}

void apply(Lesson& lesson, const Paste& paste) {
  keepForUndo(lesson);
  lesson.optionProblems.clear();
  loadText(lesson, paste.text);
  playNewRow(lesson);
}

void apply(Lesson& lesson, const Open& file) {
  apply(lesson, Paste{file.text});
  lesson.hidesText = file.text.size() > longestTextShown;
}

void apply(Lesson& lesson, Undo) { undo(lesson); }

void apply(Lesson& lesson, Redo) { redo(lesson); }

void apply(Lesson& lesson, const Restore& entry) {
  (entry.isReload ? restore : restoreRow)(lesson, *entry.saved);
  // From here the browser's Back and Forward are the way.
  lesson.history.undo.clear();
  lesson.history.redo.clear();
}

void apply(Lesson& lesson, RefuseFile) { lesson.optionProblems = {{.cause = Cause::TextTooLong}}; }

void apply(Lesson& lesson, SetPresenting presenting) { lesson.presenting = presenting.on; }

void apply(Lesson& lesson, ReadAs read) {
  loadText(lesson, lesson.text, read.input);
  apply(lesson, Submit{});
}

void apply(Lesson& lesson, ChooseExample example) {
  if (example.index < exampleRows.size())
    apply(lesson, Paste{std::string(exampleRows[example.index])});
}

void apply(Lesson& lesson, ChooseGame choose) {
  if (lesson.game || hasProgress(lesson)) keepForUndo(lesson);
  loadGame(lesson, choose.index);
  playNewRow(lesson);
}

void apply(Lesson& lesson, DrawRandom draw) {
  const std::size_t count = std::clamp(lesson.trace->coins().size(), usualRandomCount,
                                       lesson.trace->run().mostCoinsToStep());
  keepForUndo(lesson);
  loadRandom(lesson, {.count = count, .seed = draw.seed});
  playNewRow(lesson);
}

void apply(Lesson& lesson, ChooseMethod choose) {
  lesson.optionProblems.clear();
  loadRun(lesson, {choose.method, {.order = lesson.run.variant.order}});
}

void apply(Lesson& lesson, ChooseOrder choose) {
  loadRun(lesson, {lesson.run.method, {choose.order, lesson.run.variant.mistake}});
}

void apply(Lesson& lesson, SeekFirstWrong) { seekFirstWrongStep(lesson); }

void apply(Lesson& lesson, ChooseMistake choose) {
  lesson.optionProblems.clear();
  chooseMistake(lesson, choose.mistake);
}

void apply(Lesson& lesson, TryCounterexample) { tryRow(lesson); }

void apply(Lesson& lesson, ChooseMode choose) {
  lesson.optionProblems.clear();
  enterMode(lesson, choose.mode);
  // The student sees which method is in force, so there is nothing to warn of.
  if (choose.mode == Mode::Predict)
    loadRun(lesson, {lesson.trace->run().method, lesson.trace->run().variant});
}

void apply(Lesson& lesson, ShowMap) {
  lesson.optionProblems.clear();
  switchTo(lesson, Mode::Watch, {});
  jumpTo(lesson, lesson.mapStep.value_or(lesson.trace->lastStep()));
}

void apply(Lesson& lesson, const Fill& fill) {
  switch (fill.field) {
    case Field::Answer: typeAnswer(lesson, fill.text); break;
    case Field::Moves: loadMoves(lesson, fill.text); break;
    case Field::Base: loadDraft(lesson, fill.text, lesson.draft.recurrence); break;
    case Field::Recurrence: loadDraft(lesson, lesson.draft.base, fill.text); break;
    case Field::Cell: lesson.cellText = fill.text; break;
  }
}

void apply(Lesson& lesson, Pick pick) { togglePick(lesson, pick.cell); }

void apply(Lesson& lesson, CheckAnswer) { checkAnswer(lesson); }

void apply(Lesson& lesson, AskForHint) { lesson.quiz.guess.showsHint = true; }

void apply(Lesson& lesson, Continue) {
  if (lesson.mode == Mode::Predict) skipGivenCells(lesson);
}

void apply(Lesson& lesson, Take take) { takeEnd(lesson, take.side); }

void apply(Lesson& lesson, NextMove) { advanceMatch(lesson); }

void apply(Lesson& lesson, ChooseOpponent choose) {
  lesson.match.opponent = choose.opponent;
  lesson.match.undone.clear();
  if (lesson.mode == Mode::Play) lesson.playback.playing = isComputersTurn(lesson);
}

void apply(Lesson& lesson, ChooseSeat choose) {
  keepProgressForUndo(lesson);
  lesson.match.seat = choose.seat;
  newGame(lesson);
}

void apply(Lesson& lesson, SetPeeking peeking) {
  lesson.match.peeks = peeking.on;
  stopInspecting(lesson);
}

void apply(Lesson& lesson, SubmitDraft) {
  if (!faultIn(lesson)) apply(lesson, Restart{});
}

void apply(Lesson& lesson, GoToCell) {
  const Trace& trace = *lesson.trace;
  lesson.optionProblems.clear();
  if (const auto cell = readCell(lesson.cellText, trace.count())) {
    apply(lesson, Seek{trace.stepOf(*cell, trace.lastStep()).value_or(lesson.step)});
  } else {
    lesson.optionProblems.push_back(cell.problem());
  }
}

void apply(Lesson& lesson, SetCloseUp closeUp) {
  lesson.playback.isCloseUp = closeUp.on;
  // Time counted at one pace means nothing at the other.
  if (lesson.playback.playing) lesson.playback.elapsed = lesson.playback.motionSeconds = 0;
}

void apply(Lesson& lesson, ChooseTongue choose) { lesson.chosenTongue = choose.tongue; }

void apply(Lesson& lesson, const SetPageTongue& page) {
  std::optional<Tongue> first;
  for (std::string_view rest = page.tags; !first && !rest.empty();) {
    const std::string_view tag = rest.substr(0, rest.find(','));
    first = readTongue(tag);
    rest.remove_prefix(std::min(rest.size(), tag.size() + 1));
  }
  lesson.pageTongue = first.value_or(Tongue::English);
}

void apply(Lesson& lesson, FillWindow) { lesson.fillsWindow = true; }

void apply(Lesson& lesson, ChooseLanguage choose) { lesson.language = choose.language; }

void apply(Lesson& lesson, ShowPanel show) { lesson.panel = show.panel; }

void apply(Lesson& lesson, ReportCopy report) { lesson.copy = report.outcome; }

void apply(Lesson& lesson, Hover hover) {
  const Step step = hover.step.value_or(0);
  const bool hasHappened = step > 0 && step <= lesson.step && step < lesson.trace->lastStep();
  lesson.inspected = hasHappened && canInspect(lesson) ? hover.step : lesson.pinned;
}

void apply(Lesson& lesson, Inspect inspect) {
  stopInspecting(lesson);
  apply(lesson, Hover{inspect.step});
  lesson.pinned = lesson.inspected;
  // A rival thinks on, but steps that went by would take the inspection with them.
  if (lesson.inspected && lesson.mode != Mode::Play) apply(lesson, Pause{});
}

std::optional<Step> neighbourInTable(const Lesson& lesson, Interval from, InspectBy move) {
  const auto straight =
      lesson.trace->stepOf({from.i + move.rows, from.j + move.columns}, lesson.step);
  if (straight || from.length() > 1) return straight;
  // On the first diagonal no straight neighbour may be filled, so slide along it.
  const int slid = from.i + move.rows + move.columns;
  return lesson.trace->stepOf({slid, slid}, lesson.step);
}

void apply(Lesson& lesson, InspectBy move) {
  const Trace& trace = *lesson.trace;
  const Step latest = std::min(lesson.step, trace.lastStep() - 1);
  if (latest < 1 || !canInspect(lesson)) return;
  const Step from = lesson.inspected.value_or(latest);
  const Event event = trace.eventAt(from).value_or(Event{});
  apply(lesson, Inspect{event.writes() && !trace.isSearch()
                            ? neighbourInTable(lesson, event.cell, move).value_or(from)
                            : std::clamp<Step>(from + move.rows + move.columns, 1, latest)});
}

}  // namespace

bool canInspect(const Lesson& lesson) {
  return lesson.mode == Mode::Play ? lesson.match.peeks : !isAtFrontier(lesson);
}

bool keepsSecrets(const Lesson& lesson) {
  if (isInGame(lesson)) return !lesson.match.peeks && restOf(lesson).length() > 0;
  return lesson.mode == Mode::Predict && lesson.quiz.reached < lesson.trace->lastStep();
}

Lesson update(Lesson lesson, const Action& action) {
  const bool isTick = std::holds_alternative<Tick>(action);
  if (!isTick) lesson.copy = Copy::NotAsked;
  std::visit([&](const auto& chosen) { apply(lesson, chosen); }, action);
  if (!isTick && !std::holds_alternative<Hover>(action))
    lesson.history.isTyping = std::holds_alternative<Type>(action);
  if (!lesson.atEnd())
    std::erase_if(lesson.optionProblems,
                  [](const Problem& old) { return old.cause == Cause::StepPastEnd; });
  return lesson;
}

}  // namespace coinline
