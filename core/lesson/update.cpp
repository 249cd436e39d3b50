#include "update.h"

#include <algorithm>
#include <iterator>

#include "examples.h"
#include "playback.h"

namespace coinline {
namespace {

using namespace action;

constexpr std::size_t usualRandomCount = 6;
constexpr std::size_t longestFileShown = 50'000;

void apply(Lesson& lesson, Pause) { lesson.playback.playing = false; }

void apply(Lesson& lesson, Play) { startPlaying(lesson); }

void apply(Lesson& lesson, Seek seek) {
  apply(lesson, Pause{});
  jumpTo(lesson, seek.step);
}

void apply(Lesson& lesson, Next) {
  apply(lesson, Pause{});
  stepForward(lesson);
}

void apply(Lesson& lesson, Previous) { apply(lesson, Seek{lesson.step - 1}); }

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
  lesson.optionProblems.clear();
  loadText(lesson, type.text);
}

void apply(Lesson& lesson, Submit) {
  if (lesson.textProblem) return;
  lesson.optionProblems.clear();
  apply(lesson, Seek{0});
  startPlaying(lesson);
}

void apply(Lesson& lesson, const Open& file) {
  apply(lesson, Type{file.text});
  lesson.hidesText = file.text.size() > longestFileShown;
  apply(lesson, Submit{});
}

void apply(Lesson& lesson, RefuseFile) { lesson.optionProblems = {{.cause = Cause::TextTooLong}}; }

void apply(Lesson& lesson, SetPresenting presenting) { lesson.presenting = presenting.on; }

void apply(Lesson& lesson, ReadAs read) {
  loadText(lesson, lesson.text, read.input);
  apply(lesson, Submit{});
}

void apply(Lesson& lesson, ChooseExample example) {
  if (example.index >= exampleRows.size()) return;
  loadText(lesson, std::string(exampleRows[example.index]));
  apply(lesson, Submit{});
}

void apply(Lesson& lesson, DrawRandom draw) {
  const std::size_t count = std::clamp(lesson.trace->coins().size(), usualRandomCount,
                                       lesson.run.method->mostCoinsToStep);
  loadRandom(lesson, {.count = count, .seed = draw.seed});
  apply(lesson, Submit{});
}

void apply(Lesson& lesson, ChooseMethod choose) {
  lesson.optionProblems.clear();
  loadRun(lesson, {choose.method, {.order = lesson.run.variant.order}});
}

void apply(Lesson& lesson, ChooseOrder choose) {
  loadRun(lesson, {lesson.run.method, {choose.order, lesson.run.variant.mistake}});
}

void apply(Lesson& lesson, SeekFirstWrong) {
  apply(lesson, Seek{lesson.trace->firstWrongStep().value_or(lesson.trace->lastStep())});
}

void apply(Lesson& lesson, ChooseMistake choose) {
  const int step = lesson.step;
  lesson.optionProblems.clear();
  loadRun(lesson, {lesson.run.method, {lesson.run.variant.order, choose.mistake}});
  if (choose.mistake == Mistake::None) {
    apply(lesson, Seek{step});
  } else {
    apply(lesson, SeekFirstWrong{});
  }
}

void apply(Lesson& lesson, TryCounterexample) {
  if (lesson.trace->counterexample().empty()) return;
  loadText(lesson, joinCoins(lesson.trace->counterexample(), ", "));
  apply(lesson, SeekFirstWrong{});
}

void apply(Lesson& lesson, ChooseLanguage choose) { lesson.language = choose.language; }

void apply(Lesson& lesson, ShowPanel show) { lesson.panel = show.panel; }

void apply(Lesson& lesson, ReportCopy report) { lesson.copy = report.outcome; }

void apply(Lesson& lesson, Inspect inspect) {
  const bool hasHappened = inspect.step && *inspect.step <= lesson.step &&
                           lesson.trace->eventAt(*inspect.step) != nullptr;
  lesson.inspected = hasHappened ? inspect.step : std::nullopt;
}

std::optional<int> neighbourInTable(const Lesson& lesson, Interval from, InspectBy move) {
  const auto straight =
      lesson.trace->stepOf({from.i + move.rows, from.j + move.columns}, lesson.step);
  if (straight || from.length() > 1) return straight;
  // On the first diagonal no straight neighbour may be filled, so slide along it.
  const int slid = from.i + move.rows + move.columns;
  return lesson.trace->stepOf({slid, slid}, lesson.step);
}

void apply(Lesson& lesson, InspectBy move) {
  const Trace& trace = *lesson.trace;
  const int latest = std::min(lesson.step, trace.lastStep() - 1);
  if (latest < 1) return;
  apply(lesson, Pause{});
  const int from = lesson.inspected.value_or(latest);
  const Event& event = *trace.eventAt(from);
  lesson.inspected = event.writes() && !trace.isSearch()
                         ? neighbourInTable(lesson, event.cell, move).value_or(from)
                         : std::clamp(from + move.rows + move.columns, 1, latest);
}

}  // namespace

Lesson update(Lesson lesson, const Action& action) {
  if (!std::holds_alternative<Tick>(action)) lesson.copy = Copy::NotAsked;
  std::visit([&](const auto& chosen) { apply(lesson, chosen); }, action);
  if (!lesson.atEnd())
    std::erase_if(lesson.optionProblems,
                  [](const Problem& old) { return old.cause == Cause::StepPastEnd; });
  return lesson;
}

}  // namespace coinline
