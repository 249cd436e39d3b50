#include "problems/coins/views/method_views.h"
#include "problems/coins/views/step_parts.h"

namespace coinline {
namespace {

StepExplanation explain(const Run& run, Step step) {
  StepExplanation explanation = explainCall(run, step);
  noteRepeats(explanation, run, step);
  return explanation;
}

/// Refutes "k coins left" with two intervals of this very row, pairs if it has such.
std::string refuteOneIndex(const Run& run) {
  const auto coinsOf = [&](Interval cell) {
    return joinValues(run.items().subspan(cell.i, cell.length()), ", ");
  };
  const auto& leads = run.verdict.rightValues;
  for (const int length : {2, 1}) {
    const Interval first{0, length - 1};
    for (Interval other{1, length}; other.j < run.count(); ++other.i, ++other.j) {
      if (leads[other] == leads[first]) continue;
      return format(tr("The number of coins is not enough: [{0}] gives {1}, but [{2}] gives {3}. "
                       "It is enough in Coins in a Line II, where coins leave from one end only."),
                    coinsOf(first), leads[first], coinsOf(other), leads[other]);
    }
  }
  return {};
}

}  // namespace

const MethodView treeView{
    .method = &treeMethod,
    .title = tr("Game tree"),
    .complexity = {"O(2ⁿ)", "O(n)"},
    .startHeading = tr("No game is played yet"),
    .plan = tr("lead(i, j) is how far ahead the player to move finishes on coins i to j. It tries "
               "both moves and remembers nothing, so it plays every possible game."),
    .explain = explain,
    .nameOf = leadCallName,
    .caption =
        {"",
         tr("Each box shows the coins that remain, and the lead. Gold and dashed: seen before."),
         refuteOneIndex},
    .picture = treePicture,
    .passes = branchPasses,
};

}  // namespace coinline
