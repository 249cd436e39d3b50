#include "in_place_words.h"
#include "method_view.h"
#include "say.h"
#include "story_parts.h"

namespace coinline {
namespace {

std::string slotName(Interval cell) { return say("dp[{0}]", cell.j); }

StepStory tell(const Trace& trace, Step step) {
  const Event& event = trace.events()[step - 1];
  StepStory story = tellGap(trace, event, slotName);
  if (event.deed == Deed::Base) {
    story.why = story.shortWhy = words::copyWhy;
    return story;
  }
  const int j = event.cell.j;
  const int d = event.cell.length() - 1;
  story.variables = say("d = {0}  {1}", d, story.variables);
  if (trace.mistake() == Mistake::Overwrite) {
    story.why = story.shortWhy =
        say(words::risingWhy, j - 1, d, event.readFor(Side::Right).cell.length());
  } else {
    story.why = say(j == d ? words::lastSlotWhy : words::fallingWhy, j - 1, j, d, d + 1);
    story.shortWhy = say(words::shortFallingWhy, j - 1, d);
  }
  return story;
}

}  // namespace

const MethodView inPlaceView{
    .title = words::inPlaceTitle,
    .startHeading = words::inPlaceStart,
    .plan = words::inPlacePlan,
    .tell = tell,
    .nameOf = slotName,
    .caption = [](const Trace&) { return Caption{"dp[j]", say(words::inPlaceMeaning)}; },
    .picture = arrayPicture,
};

}  // namespace coinline
