#include "view.h"

#include <algorithm>

#include "messages.h"
#include "say.h"
#include "words.h"

namespace coinline {

State stateOf(const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  State state{.count = trace.count(),
              .method = "gap",
              .mode = "watch",
              .step = lesson.step,
              .steps = trace.lastStep(),
              .text = inSentences(storyAt(trace, lesson.step)),
              .error = errorIn(lesson)};
  if (const auto write = trace.writeAt(lesson.step)) {
    state.cell = write->cell;
    state.candidates = write->candidates;
    state.value = write->value;
  } else if (lesson.atEnd()) {
    state.value = trace.score().gap();
    state.verdict = trace.score().predictTheWinner();
  }
  return state;
}

int stepInFocus(const Lesson& lesson) {
  return lesson.inspected ? lesson.trace->stepOf(*lesson.inspected) : lesson.step;
}

TextTable textTableOf(const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  if (!trace.hasTable()) return {};
  const int size = std::min(trace.count(), mostCoinsInTextTable);
  const int step = std::clamp(stepInFocus(lesson), 1, trace.lastStep() - 1);
  const Interval focus = trace.writeAt(step).value_or(Write{}).cell;
  const int top = std::clamp(focus.i - size / 2, 0, trace.count() - size);
  const int left = std::clamp(focus.j - size / 2, 0, trace.count() - size);

  TextTable table{.caption =
                      say(size == trace.count() ? words::tableCaption : words::tablePartCaption)};
  table.rows.push_back({say(words::cornerHeading)});
  for (int j = left; j < left + size; ++j) {
    table.rows.front().push_back(say(words::columnHeading, j, trace.coins()[j]));
  }
  for (int i = top; i < top + size; ++i) {
    auto& row = table.rows.emplace_back(1, say(words::rowHeading, i, trace.coins()[i]));
    for (int j = left; j < left + size; ++j) {
      if (trace.isFilled({i, j}, lesson.step)) {
        row.push_back(std::to_string(trace.writeOf({i, j}).value));
      } else {
        row.emplace_back(i <= j ? words::notFilled : "");
      }
    }
  }
  return table;
}

}  // namespace coinline
