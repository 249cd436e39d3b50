#include "update.h"

#include <algorithm>
#include <iterator>

#include "examples.h"
#include "playback.h"

namespace coinline {
namespace {

using namespace action;

constexpr int usualRandomCount = 6;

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

void apply(Lesson& lesson, NextDiagonal) {
  const auto& milestones = lesson.trace->milestones();
  const auto next = std::ranges::upper_bound(milestones, lesson.step);
  apply(lesson, Seek{next == milestones.end() ? lesson.step : *next});
}

void apply(Lesson& lesson, PreviousDiagonal) {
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
  const int count = std::clamp(lesson.trace->count(), usualRandomCount, mostCoinsToStep);
  loadRandom(lesson, {.count = static_cast<std::size_t>(count), .seed = draw.seed});
  apply(lesson, Submit{});
}

void apply(Lesson& lesson, Inspect inspect) {
  const bool filled = inspect.cell && lesson.trace->isFilled(*inspect.cell, lesson.step);
  lesson.inspected = filled ? inspect.cell : std::nullopt;
}

void apply(Lesson& lesson, InspectBy move) {
  const Trace& trace = *lesson.trace;
  const auto latest = trace.writeAt(std::min(lesson.step, trace.lastStep() - 1));
  if (!latest) return;
  apply(lesson, Pause{});
  const Interval from = lesson.inspected.value_or(latest->cell);
  Interval to{from.i + move.rows, from.j + move.columns};
  // Along the first diagonal no straight neighbour may be filled, so slide along it.
  if (from.length() == 1 && !trace.isFilled(to, lesson.step)) {
    const int slid = from.i + move.rows + move.columns;
    to = {slid, slid};
  }
  lesson.inspected = trace.isFilled(to, lesson.step) ? to : from;
}

}  // namespace

Lesson update(Lesson lesson, const Action& action) {
  std::visit([&](const auto& chosen) { apply(lesson, chosen); }, action);
  return lesson;
}

}  // namespace coinline
