#include "memo_words.h"
#include "method_view.h"
#include "say.h"
#include "story_parts.h"

namespace coinline {
namespace {

std::string callName(Interval cell) { return say("best({0}, {1})", cell.i, cell.j); }

StepStory tell(const Trace& trace, Step step) {
  const Event& event = trace.events()[step - 1];
  StepStory story =
      event.writes() ? tellTotal(trace, event, callName) : storyAbout(trace, event.cell);
  if (event.deed == Deed::Call) {
    story.why = story.shortWhy = words::memoCallWhy;
    story.conclusion = say("{0} = ?", callName(event.cell));
  } else if (event.deed == Deed::Hit) {
    story.why = story.shortWhy = say(words::hitWhy, trace.stepOf(event.cell, step).value_or(0));
    story.conclusion =
        say("{0} = {1} = {2}", callName(event.cell), cellName(event.cell), event.value);
    story.note = words::hitNote;
  }
  story.spokenOnly = say(words::stackInWords, trace.tree().nodeAt(step).depth + 1);
  return story;
}

}  // namespace

const MethodView memoView{
    .title = words::memoTitle,
    .startHeading = words::memoStart,
    .plan = words::memoPlan,
    .tell = tell,
    .nameOf = callName,
    .caption = [](const Trace&) { return Caption{"", say(words::memoKey)}; },
    .picture = memoPicture,
    .passes = branchPasses,
};

}  // namespace coinline
