// A table as text, for screen readers.
#include <algorithm>

#include "say.h"
#include "table_cells.h"
#include "words.h"

namespace coinline {
namespace {

/// A map works each one out afresh.
constexpr int mostOfMapInText = 6;

std::string textOf(const Lesson& lesson, Interval cell) {
  const Trace& trace = *lesson.trace;
  const auto step = trace.stepOf(cell, lesson.step);
  if (!step) return cell.i <= cell.j ? say(words::notFilled) : "";
  if (const LongTable* map = trace.map()) return std::to_string(map->index()->gapOf(cell));
  const Event& event = trace.events()[*step - 1];
  return trace.isWrong(event) ? say(words::wrongCell, event.value, trace.rightValues()[cell])
                              : std::to_string(event.value);
}

}  // namespace

TextTable cellsAsText(const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  const int size = std::min(trace.count(), trace.isRecorded() ? mostInTextTable : mostOfMapInText);
  const Interval focus = trace.cellNear(stepInFocus(lesson));
  const int top = std::clamp(focus.i - size / 2, 0, trace.count() - size);
  const int left = std::clamp(focus.j - size / 2, 0, trace.count() - size);

  TextTable table{.caption =
                      say(size == trace.count() ? words::tableCaption : words::tablePartCaption)};
  table.rows.push_back({say(words::cornerHeading)});
  for (int j = left; j < left + size; ++j)
    table.rows.front().push_back(say(words::columnHeading, j, trace.coins()[j]));
  for (int i = top; i < top + size; ++i) {
    auto& row = table.rows.emplace_back(1, say(words::rowHeading, i, trace.coins()[i]));
    for (int j = left; j < left + size; ++j) row.push_back(textOf(lesson, {i, j}));
  }
  return table;
}

}  // namespace coinline
