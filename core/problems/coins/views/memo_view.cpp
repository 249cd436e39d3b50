#include "problems/coins/views/method_views.h"
#include "problems/coins/views/step_parts.h"

namespace coinline {
namespace {

std::string bestCallName(Interval cell) { return callName("best", cell); }

StepExplanation explain(const Run& run, Step step) {
  const Event& event = run.trace->event(step);
  StepExplanation explanation =
      event.writes() ? explainTotal(run, step) : describeCell(run, event.cell);
  if (event.kind == EventKind::Call) {
    explanation.why = explanation.shortWhy =
        tr("This interval is not remembered yet. It needs four shorter ones: one for each of your "
           "moves and each reply.");
    explanation.conclusion = format("{0} = ?", bestCallName(event.cell));
  } else if (event.kind == EventKind::Hit) {
    explanation = explainHit(run, step);
    explanation.note = tr("A separate mark says that it was visited, because 0 is a real total.");
  }
  explanation.spokenOnly =
      format(tr("The call stack is {0} deep."), run.trace->tree().nodeAt(step).depth + 1);
  return explanation;
}

}  // namespace

const MethodView memoView{
    .method = &memoMethod,
    .title = tr("Memo search"),
    .complexity = {"O(n²)", "O(n²)"},
    .startHeading = tr("Nothing is remembered yet"),
    .plan = tr("best(i, j) is the most that the player to move can collect. The search starts from "
               "the whole row, and remembers each answer so that it never works one out twice."),
    .explain = explain,
    .nameOf = bestCallName,
    .caption = {"", tr("Green: a cache hit. Each edge is a move and a reply, so the table fills as "
                       "a checkerboard.")},
    .picture = cachedTreeAndStackPicture,
    .passes = branchPasses,
};

}  // namespace coinline
