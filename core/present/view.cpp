#include "view.h"

#include "banner.h"
#include "cost_figure.h"
#include "draft.h"
#include "draft_words.h"
#include "match.h"
#include "messages.h"
#include "method_view.h"
#include "own_code.h"
#include "quiz.h"
#include "say.h"
#include "sentences.h"

namespace coinline {
namespace {

/// A mistake is explained where it first shows, and again at the end. A judgement is always news.
std::string textOf(const Lesson& lesson, const Story& story, Step step) {
  const Trace& trace = *lesson.trace;
  const bool tellsBanner = trace.mistake() == Mistake::None || step == trace.firstWrongStep() ||
                           step == trace.lastStep();
  const std::string banner = tellsBanner ? bannerInSentences(lesson) : "";
  return lesson.mode == Mode::Watch ? joinSentences({inSentences(story), banner})
                                    : joinSentences({banner, inSentences(story)});
}

void addStep(State& state, const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  state.step = lesson.step;
  state.steps = trace.lastStep();
  if (const auto event = trace.eventAt(lesson.step)) {
    state.cell = event->cell;
    state.candidates = event->candidates;
    if (event->deed != Deed::Call) state.value = event->value;
  } else if (lesson.atEnd() && trace.isComplete()) {
    state.value = trace.value();
    state.verdict = trace.verdict();
  }
}

void addGame(State& state, const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  const std::string& moves = lesson.match.moves;
  state.step = std::ssize(moves);
  state.steps = trace.count();
  if (const Interval rest = restOf(lesson); rest.length() > 0) state.cell = rest;
  state.scores = scoreAfter(trace.coins(), moves);
  if (const auto blunders = blundersIn(trace.coins(), trace.rightValues(), moves);
      !blunders.empty())
    state.blunder = {blunders.front().number, blunders.front().cost};
}

std::vector<CodeLine> ownListing(const Lesson& lesson, Step step) {
  const Judgement* judgement = judgementIn(lesson);
  if (judgement == nullptr || !judgement->computes) return {{say(words::noCodeYet)}};
  const auto event = lesson.trace->eventAt(step);
  const int atEitherEnd = step == 0 ? 0 : 3;
  return listingOf(lesson.draft.attempt->recurrence, *judgement->computes, lesson.language,
                   event ? std::min(event->cell.length(), 2) : atEitherEnd);
}

/// Without the lines that would tell which cells a question reads, and how.
std::vector<CodeLine> masked(std::vector<CodeLine> lines) {
  for (CodeLine& line : lines) {
    if (!line.givesAnswer) continue;
    const std::size_t assignment = line.text.find(" = ");
    line.text.resize(assignment == std::string::npos ? line.text.find_first_not_of(' ')
                                                     : assignment + 3);
    line.text += "?";
  }
  return lines;
}

}  // namespace

State stateOf(const Lesson& lesson) {
  const Speaking speaking(lesson.tongue());
  const Trace& trace = *lesson.trace;
  State state{.count = trace.count(),
              .method = trace.method().name,
              .mode = modeNames[static_cast<std::size_t>(lesson.mode)],
              .text = textOf(lesson, storyOf(lesson, false), lesson.step),
              .error = errorIn(lesson)};
  (isInGame(lesson) ? addGame : addStep)(state, lesson);
  if (lesson.mode == Mode::Predict) state.quiz = {lesson.quiz.right, lesson.quiz.asked};
  const bool isUnreadable = lesson.mode == Mode::Build && lesson.draft.fault;
  if (trace.isFlawed() && !isUnreadable) state.counterexample = trace.counterexample();
  return state;
}

std::string storyInFocus(const Lesson& lesson) {
  const Speaking speaking(lesson.tongue());
  return textOf(lesson, storyOf(lesson), stepInFocus(lesson));
}

std::vector<std::string> detailsOf(const Lesson& lesson) {
  const Speaking speaking(lesson.tongue());
  const Trace& trace = *lesson.trace;
  if (isInGame(lesson)) return {strategiesInSentences(storyOf(lesson)), "", "", ""};
  return {bannerInSentences(lesson), trace.canStep() ? viewOf(trace).caption(trace).text : "",
          costInSentences(trace, lesson.step),
          lesson.atEnd() && trace.isComplete() ? gameInSentences(trace) : ""};
}

TextTable textTableOf(const Lesson& lesson) {
  const Speaking speaking(lesson.tongue());
  return lesson.trace->canStep() ? pictureOf(lesson).asText(lesson) : TextTable{};
}

std::vector<CodeLine> listingOf(const Lesson& lesson) {
  const Speaking speaking(lesson.tongue());
  if (lesson.mode == Mode::Build) return ownListing(lesson, stepInFocus(lesson));
  const Step step = questionIn(lesson) ? lesson.step + 1 : stepInFocus(lesson);
  std::vector<CodeLine> lines = listingOf(*lesson.trace, lesson.language, step);
  return hidesRecurrence(lesson) ? masked(std::move(lines)) : lines;
}

}  // namespace coinline
