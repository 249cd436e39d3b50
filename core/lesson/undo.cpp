#include "undo.h"

#include <utility>

#include "saved_lesson.h"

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

void noteChange(UndoHistory& history, SavedLesson before) {
  ++history.changes;
  history.beforeChange = std::move(before);
}

void moveBetween(Lesson& lesson, std::vector<SavedLesson>& from, std::vector<SavedLesson>& to) {
  if (from.empty()) return;
  const SavedLesson wanted = std::move(from.back());
  from.pop_back();
  pushWithinLimits(to, save(lesson));
  noteChange(lesson.history, to.back());
  restoreRow(lesson, *wanted);
}

}  // namespace

void keepForUndo(Lesson& lesson) {
  UndoHistory& history = lesson.history;
  SavedLesson saved = save(lesson);
  if (history.undo.empty() || *history.undo.back() != *saved) pushWithinLimits(history.undo, saved);
  history.redo.clear();
  noteChange(history, std::move(saved));
}

void keepProgressForUndo(Lesson& lesson) {
  if (hasProgress(lesson)) keepForUndo(lesson);
}

void undo(Lesson& lesson) { moveBetween(lesson, lesson.history.undo, lesson.history.redo); }

void redo(Lesson& lesson) { moveBetween(lesson, lesson.history.redo, lesson.history.undo); }

}  // namespace coinline
