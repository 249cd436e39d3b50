#include "linear_words.h"
#include "method_view.h"
#include "say.h"
#include "story_parts.h"

namespace coinline {
namespace {

StepStory headed(const std::string& heading, const std::string& why) {
  return {.heading = heading, .shortHeading = heading, .why = why, .shortWhy = why};
}

StepStory tellPush(const Trace& trace, Step step, const Event& event) {
  StepStory story = headed(say(words::pushHeading, event.cell.i, event.value), say(words::pushWhy));
  story.conclusion =
      say("v[{0}] = a[{1}] = {2}", trace.costAt(step).held - 1, event.cell.i, event.value);
  story.variables = say("coin = {0}", event.value);
  return story;
}

StepStory tellFusion(const Event& event) {
  const Coin x = event.readFor(Side::Left).value;
  const Coin peak = event.sharedRead().value;
  const Coin y = event.readFor(Side::Right).value;
  StepStory story =
      headed(say(words::fuseHeading, event.cell.i, event.cell.j), say(words::fuseWhy, x, peak, y));
  story.conclusion =
      say("x - M + y = {0} - {1} + {2} = {3}", x, operand(peak), operand(y), event.value);
  story.variables = say("x = {0}  M = {1}  y = {2}", x, peak, y);
  return story;
}

StepStory tellTake(const Trace& trace, Step step, const Event& event) {
  const Candidates ends = event.candidates.value_or(Candidates{});
  const bool byFirst = (step - trace.milestones().front()) % 2 == 1;
  StepStory story =
      headed(say(byFirst ? words::firstTakes : words::secondTakes), say(words::takeWhy));
  story.shortWhy = words::shortTakeWhy;
  for (const Side side : {Side::Left, Side::Right}) {
    const Interval cell = event.readFor(side).cell;
    addChoice(story, ends, side, say(side == Side::Left ? words::leftEnd : words::rightEnd),
              say(cell.length() == 1 ? "a[{0}]" : words::coinRange, cell.i, cell.j),
              std::to_string(ends.of(side)));
  }
  if (event.readFor(Side::Left) == event.readFor(Side::Right)) {
    story =
        headed(say(byFirst ? words::firstTakesLast : words::secondTakesLast), say(words::lastWhy));
  }
  const Coin before = event.value - (byFirst ? ends.best() : -ends.best());
  story.conclusion = say("gap = {0} {1} {2} = {3}", before, byFirst ? "+" : "-",
                         operand(ends.best()), event.value);
  story.variables = say("sign = {0}  gap = {1}", byFirst ? 1 : -1, event.value);
  return story;
}

StepStory tell(const Trace& trace, Step step) {
  const Event& event = trace.events()[step - 1];
  if (event.deed == Deed::Push) return tellPush(trace, step, event);
  return event.deed == Deed::Fuse ? tellFusion(event) : tellTake(trace, step, event);
}

const Passes phases{words::previousPhase, words::nextPhase, "{0}", [](const Trace&, int index) {
                      return say(index == 0 ? words::fusePhase : words::takePhase);
                    }};

}  // namespace

const MethodView linearView{
    .title = words::linearTitle,
    .startHeading = words::linearStart,
    .plan = words::linearPlan,
    .tell = tell,
    .nameOf = [](Interval) { return say("gap"); },
    .caption = [](const Trace&) { return Caption{"", say(words::linearKey)}; },
    .picture = valleyPicture,
    .passes = phases,
};

}  // namespace coinline
