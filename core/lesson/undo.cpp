// The way back from whatever replaces a student's row, quiz or game.
#include "lesson/modes/mode_rules.h"
#include "lesson/saved_lesson.h"

namespace coinline {
namespace {

constexpr std::size_t mostUndoSteps = 100;
constexpr std::size_t mostUndoBytes = std::size_t{32} << 20;

/// The oldest make room, but the newest stays whatever its size.
void pushWithinLimits(std::vector<SavedLesson>& stack, SavedLesson saved) {
  stack.push_back(std::move(saved));
  std::size_t bytes = 0;
  std::size_t kept = 0;
  for (; kept < stack.size() && kept < mostUndoSteps; ++kept) {
    for (const Setting& setting : *stack[stack.size() - 1 - kept])
      bytes += setting.value ? setting.value->size() : 0;
    if (kept > 0 && bytes > mostUndoBytes) break;
  }
  stack.erase(stack.begin(), stack.end() - static_cast<std::ptrdiff_t>(kept));
}

}  // namespace

void keepForUndo(Lesson& lesson, Effects& effects) {
  UndoHistory& history = lesson.history;
  SavedLesson saved = save(lesson);
  if (history.undo.empty() || *history.undo.back() != *saved) pushWithinLimits(history.undo, saved);
  history.redo.clear();
  effects.emplace_back(AddHistoryEntry{std::move(saved)});
}

void keepProgressForUndo(Lesson& lesson, Effects& effects) {
  if (lesson.rules().hasProgress(lesson)) keepForUndo(lesson, effects);
}

void undoOrRedo(Lesson& lesson, bool isUndo, Effects& effects) {
  std::vector<SavedLesson>& from = isUndo ? lesson.history.undo : lesson.history.redo;
  std::vector<SavedLesson>& to = isUndo ? lesson.history.redo : lesson.history.undo;
  if (from.empty()) return;
  const SavedLesson wanted = std::move(from.back());
  from.pop_back();
  pushWithinLimits(to, save(lesson));
  effects.emplace_back(AddHistoryEntry{to.back()});
  restoreRow(lesson, *wanted);
}

void restart(Lesson& lesson, Effects& effects) {
  keepProgressForUndo(lesson, effects);
  playFromStart(lesson);
}

}  // namespace coinline
