#include <algorithm>

#include "method_view.h"
#include "say.h"
#include "story_parts.h"
#include "tree_words.h"

namespace coinline {
namespace {

std::string callName(Interval cell) { return say("gap({0}, {1})", cell.i, cell.j); }

StepStory tell(const Trace& trace, Step step) {
  const Event& event = trace.events()[step - 1];
  StepStory story =
      event.writes() ? tellGap(trace, event, callName) : storyAbout(trace, event.cell);
  if (event.deed == Deed::Call) {
    story.why = story.shortWhy = words::treeCallWhy;
    story.conclusion = say("{0} = ?", callName(event.cell));
  }
  if (const int times = trace.tree().nodeAt(step).timesSeen; times > 1)
    story.note = say(words::repeatNote, times);
  return story;
}

/// Refutes "k coins left" with two intervals of this very row, pairs if it has such.
Caption caption(const Trace& trace) {
  const auto coinsOf = [&](Interval cell) {
    return joinCoins(trace.coins().subspan(cell.i, cell.length()), ", ");
  };
  const auto withOneEnded = [&](const std::string& claim, int k) {
    const std::string oneEnded =
        say(words::oneEnded, k, coinsOf({trace.count() - k, trace.count() - 1}));
    return Caption{"", joinSentences({words::treeKey, claim, oneEnded})};
  };
  for (const int k : {2, 1}) {
    const Interval first{0, k - 1};
    for (Interval other{1, k}; other.j < trace.count(); ++other.i, ++other.j) {
      if (trace.rightValues()[other] == trace.rightValues()[first]) continue;
      return withOneEnded(say(words::countIsNoState, k, coinsOf(first), trace.rightValues()[first],
                              coinsOf(other), trace.rightValues()[other]),
                          k);
    }
  }
  return withOneEnded(say(words::countHappensToDo), 1);
}

}  // namespace

const MethodView treeView{
    .title = words::treeTitle,
    .startHeading = words::treeStart,
    .plan = words::treePlan,
    .tell = tell,
    .nameOf = callName,
    .caption = caption,
    .picture = treePicture,
    .passes = branchPasses,
};

}  // namespace coinline
