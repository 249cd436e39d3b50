#include "problems/coins/events.h"
#include "problems/coins/misconceptions.h"
#include "problems/coins/mistakes.h"
#include "problems/coins/views/method_views.h"
#include "problems/coins/views/step_parts.h"

namespace coinline {
namespace {

StepExplanation explain(const Run& run, Step step) {
  const Event& event = run.trace->event(step);
  StepExplanation explanation = explainGap(run, step);
  if (event.kind == EventKind::Base) {
    explanation.why = explanation.shortWhy =
        tr("The array starts as a copy of the coins: the diagonal of length 1.");
    return explanation;
  }
  const int j = shownIndex(event.cell.j);
  const int d = event.cell.length() - 1;
  explanation.variables = format("d = {0}  {1}", d, explanation.variables);
  if (run.options.mistake == &overwriteMistake) {
    explanation.why = explanation.shortWhy =
        format(tr("This step needs length {1} from slot {0}, and finds length {2} there."), j - 1,
               d, readFor(event, Side::Right).cell.length());
  } else {
    explanation.why =
        format(event.cell.i == 0
                   ? tr("Slots {0} and {1} both still hold length {2}. This write ends the "
                        "pass, since no interval of length {3} ends further left.")
                   : tr("Slots {0} and {1} both still hold length {2}. That is why j must fall: "
                        "going up, slot {0} would be overwritten before it is read."),
               j - 1, j, d, d + 1);
    explanation.shortWhy = format(tr("j falls, so slot {0} still holds length {1}."), j - 1, d);
  }
  return explanation;
}

std::string slotsHint(Interval cell) {
  return joinSentences(
      {gapCellsHint(cell), tr("Each slot holds an interval that ends at its own coin.")});
}

constexpr Hints hints{slotsHint, noMoveLeaves, diagnose, true};

}  // namespace

const MethodView inPlaceView{
    .method = &inPlaceMethod,
    .title = tr("One array"),
    .complexity = {"O(n²)", "O(n)"},
    .startHeading = tr("The array is empty"),
    .plan = tr("A diagonal of the table needs only the one before it. So one array will do: "
               "slot j holds the latest cell of column j."),
    .explain = explain,
    .nameOf = [](Interval cell) { return slotName(cell.j); },
    .caption = {"dp[j]", tr("The latest cell of column j. Faded cells have been overwritten.")},
    .picture = arrayPicture,
    .hints = &hints,
    .formulas =
        [](const Run&) {
          return currentNotation().rewrite(
              "dp[j] = a[j]\ndp[j] = max(a[j-d] - dp[j], a[j] - dp[j-1])");
        },
};

}  // namespace coinline
