#include "problems/coins/views/method_views.h"
#include "problems/coins/views/step_parts.h"

namespace coinline {
namespace {

std::string callName(Interval cell) { return format("gap({0}, {1})", cell.i, cell.j); }

StepExplanation explain(const Run& run, Step step) {
  const Event& event = run.trace->event(step);
  StepExplanation explanation =
      event.writes() ? explainGap(run, step) : describeCell(run, event.cell);
  if (event.kind == EventKind::Call) {
    explanation.why = explanation.shortWhy =
        tr("Try the left coin and play out the rest. Then do the same for the right coin.");
    explanation.conclusion = format("{0} = ?", callName(event.cell));
  }
  if (const int times = run.trace->tree().nodeAt(step).timesSeen; times > 1)
    explanation.note = format(
        tr("This interval has now been searched {0} times. A table would do it once."), times);
  return explanation;
}

/// Refutes "k coins left" with two intervals of this very row, pairs if it has such.
std::string refuteOneIndex(const Run& run) {
  const auto coinsOf = [&](Interval cell) {
    return joinValues(run.items().subspan(cell.i, cell.length()), ", ");
  };
  const auto withOneEnded = [&](const std::string& claim, int k) {
    return joinSentences({claim, format(tr("In the one-ended Coins in a Line II, {0} left is "
                                           "always [{1}], so one index is enough."),
                                        k, coinsOf({run.count() - k, run.count() - 1}))});
  };
  for (const int k : {2, 1}) {
    const Interval first{0, k - 1};
    for (Interval other{1, k}; other.j < run.count(); ++other.i, ++other.j) {
      if (run.verdict.rightValues[other] == run.verdict.rightValues[first]) continue;
      return withOneEnded(format(tr("“k coins left” is no state here: with {0} left, [{1}] is "
                                    "worth {2} but [{3}] is worth {4}."),
                                 k, coinsOf(first), run.verdict.rightValues[first], coinsOf(other),
                                 run.verdict.rightValues[other]),
                          k);
    }
  }
  return withOneEnded(format(tr("“k coins left” is no state here, although on this row equal "
                                "counts happen to be worth the same.")),
                      1);
}

}  // namespace

const MethodView treeView{
    .method = &treeMethod,
    .title = tr("Game tree"),
    .startHeading = tr("No game is played yet"),
    .plan = tr("gap(i, j) tries both moves and remembers nothing, so it plays every possible game. "
               "The same intervals come up again and again."),
    .explain = explain,
    .nameOf = callName,
    .caption = {"", tr("Gold and dashed: a repeated interval."), refuteOneIndex},
    .picture = treePicture,
    .passes = branchPasses,
};

}  // namespace coinline
