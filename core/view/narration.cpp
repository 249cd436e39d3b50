#include "view/narration.h"

#include "lesson/tour/tour.h"
#include "lesson/wording.h"
#include "view/focus.h"
#include "view/panels.h"

namespace coinline {
namespace {

constexpr int mostItemsInState = 1000;

std::string bannerInSentences(const Lesson& lesson) {
  const auto banner = lesson.view().banner(lesson);
  return banner ? joinSentences({asSentence(banner->title), banner->explanation, banner->outcome})
                : "";
}

/// A mistake is explained where it first shows, and again at the end. Any other banner is news.
std::string textOf(const Lesson& lesson, Step focus) {
  const Run& run = lesson.run();
  const std::string explanation = inSentences(explanationOf(lesson, focus));
  if (run.options.mistake == nullptr)
    return joinSentences({bannerInSentences(lesson), explanation});
  const bool tellsBanner = focus == run.verdict.firstWrongStep || focus == run.trace->lastStep();
  return joinSentences({explanation, tellsBanner ? bannerInSentences(lesson) : ""});
}

void addStep(State& state, const Run& run, Step step) {
  state.step = step;
  state.steps = run.trace->lastStep();
  if (const auto event = run.trace->eventAt(step)) {
    state.cell = event->cell;
    for (const Candidate& candidate : event->candidates) {
      if (event->hasChoice() || !run.problem->isCoinGame())
        state.candidates.push_back(candidate.value);
    }
    if (event->kind != EventKind::Call) state.value = event->value;
  } else if (step == state.steps && run.isComplete()) {
    state.value = run.value;
    if (run.problem->isCoinGame()) {
      state.verdict = run.returned;
    } else if (!run.verdict.isFlawed()) {
      state.solution = run.solution;
    }
  }
}

}  // namespace

State stateOf(const Lesson& lesson) {
  const ScopedWording wording(lesson);
  const Run& run = lesson.run();
  State state{.problem = run.problem->name,
              .count = run.count(),
              .method = run.options.method->name,
              .mode = lesson.rules().name,
              .text = textOf(lesson, lesson.rules().focusStep(lesson)),
              .error = errorIn(lesson)};
  if (run.count() <= mostItemsInState) state.row = publicRow(run.style.input, run.items());
  if (!hasOwnMoves(lesson)) addStep(state, run, lesson.step);
  if (run.verdict.isFlawed() && !lesson.rules().hasUnreadText(lesson))
    state.counterexample = publicRow(run.style.input, run.verdict.counterexample);
  if (lesson.isTouring()) state.tour = {lesson.tourStop, stopCount};
  lesson.view().addToState(state, lesson);
  return state;
}

std::string textInFocus(const Lesson& lesson) {
  const ScopedWording wording(lesson);
  return textOf(lesson, stepInFocus(lesson));
}

std::vector<std::string> detailsOf(const Lesson& lesson) {
  const ScopedWording wording(lesson);
  const Run& run = lesson.run();
  if (hasOwnMoves(lesson)) {
    const auto panel = lesson.view().panel(lesson, stepInFocus(lesson));
    return {panel ? panel->details : "", "", "", ""};
  }
  // The cost and the solution would be ours, and not the program's.
  if (run.options.program) return {"", captionOf(run), "", ""};
  if (lesson.homework.isSet()) return {bannerInSentences(lesson), captionOf(run), "", ""};
  return {bannerInSentences(lesson), run.trace->canStep() ? captionOf(run) : "",
          costInSentences(run, lesson.step),
          lesson.atEnd() && run.problem->isCoinGame() && run.isComplete()
              ? run.problem->solutionInSentences(run)
              : ""};
}

TextTable textTableOf(const Lesson& lesson) {
  const ScopedWording wording(lesson);
  return lesson.trace().canStep() ? pictureOf(lesson).asText(sceneOf(lesson)) : TextTable{};
}

std::vector<CodeLine> listingOf(const Lesson& lesson) {
  const ScopedWording wording(lesson);
  return lesson.view().listing(lesson);
}

}  // namespace coinline
