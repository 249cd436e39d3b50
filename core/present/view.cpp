#include "view.h"

#include "cost_figure.h"
#include "messages.h"
#include "method_view.h"
#include "mistake_story.h"
#include "say.h"
#include "spotlight.h"

namespace coinline {
namespace {

/// A mistake is explained where it first shows, and again at the end.
std::string textAt(const Trace& trace, int step) {
  std::string text = inSentences(storyAt(trace, step));
  if (step == trace.firstWrongStep() || step == trace.lastStep())
    appendSentence(text, mistakeInSentences(trace));
  return text;
}

}  // namespace

State stateOf(const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  State state{.count = trace.count(),
              .method = trace.method().name,
              .mode = "watch",
              .step = lesson.step,
              .steps = trace.lastStep(),
              .text = textAt(trace, lesson.step),
              .error = errorIn(lesson)};
  if (const Event* event = trace.eventAt(lesson.step)) {
    state.cell = event->cell;
    state.candidates = event->candidates;
    if (event->deed != Deed::Call) state.value = event->value;
  } else if (lesson.atEnd()) {
    state.value = trace.value();
    state.verdict = trace.verdict();
  }
  if (trace.mistake() != Mistake::None) state.counterexample = trace.counterexample();
  return state;
}

std::string storyInFocus(const Lesson& lesson) {
  return textAt(*lesson.trace, stepInFocus(lesson));
}

std::vector<std::string> detailsOf(const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  return {mistakeInSentences(trace),
          trace.canStep() ? viewOf(trace.method()).caption(trace).text : "",
          costInSentences(trace, lesson.step), lesson.atEnd() ? gameInSentences(trace) : ""};
}

TextTable textTableOf(const Lesson& lesson) {
  return lesson.trace->canStep() ? viewOf(lesson.trace->method()).picture.asText(lesson)
                                 : TextTable{};
}

}  // namespace coinline
