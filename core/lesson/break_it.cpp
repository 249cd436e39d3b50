#include "break_it.h"

#include <utility>

#include "mistakes.h"
#include "playback.h"
#include "saved_lesson.h"
#include "undo.h"

namespace coinline {
namespace {

/// Stays on the cell, which the right order may fill at another step.
void dropMistake(Lesson& lesson) {
  const auto event = lesson.trace->eventAt(lesson.step);
  const Method* before = lesson.methodBeforeMistake;
  loadRun(lesson, {before != nullptr ? before : lesson.run.method, {lesson.run.variant.order}});
  lesson.playback.playing = false;
  if (event)
    jumpTo(lesson, lesson.trace->stepOf(event->cell, lesson.trace->lastStep()).value_or(0));
}

}  // namespace

void seekFirstWrongStep(Lesson& lesson) {
  lesson.playback.playing = false;
  jumpTo(lesson, lesson.trace->firstWrongStep().value_or(lesson.trace->lastStep()));
}

void chooseMistake(Lesson& lesson, Mistake mistake) {
  const bool wasRight = lesson.run.variant.mistake == Mistake::None;
  if (mistake != Mistake::None) {
    if (wasRight) {
      lesson.beforeMistake = save(lesson);
      lesson.isOnTriedRow = false;
      lesson.methodBeforeMistake = lesson.run.method;
    }
    loadRun(lesson, {lesson.run.method, {lesson.run.variant.order, mistake}});
    seekFirstWrongStep(lesson);
  } else if (wasRight) {
    return;
  } else if (const SavedLesson before = lesson.beforeMistake) {
    if (lesson.isOnTriedRow) keepForUndo(lesson);
    const Panel panel = lesson.panel;
    restoreRow(lesson, *before);
    lesson.panel = panel;
  } else {
    dropMistake(lesson);
  }
}

Row rowToTry(const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  if (trace.mistake() == Mistake::None)
    return *trace.row() == trace.counterexample() ? Row{} : trace.counterexample();
  const bool failsJudge = trace.verdict() != trace.rightScore().predictTheWinner();
  return failsJudge ? Row{} : rowThatFailsJudge(trace.mistake());
}

void tryRow(Lesson& lesson) {
  const Row row = rowToTry(lesson);
  if (row.empty()) return;
  keepForUndo(lesson);
  SavedLesson before = lesson.beforeMistake;
  if (!before && lesson.trace->mistake() != Mistake::None) {
    Lesson mended = lesson;
    dropMistake(mended);
    before = save(mended);
  }
  loadText(lesson, joinCoins(row, ", "));
  lesson.beforeMistake = std::move(before);
  lesson.isOnTriedRow = true;
  seekFirstWrongStep(lesson);
}

}  // namespace coinline
