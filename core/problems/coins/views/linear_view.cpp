#include "problems/coins/events.h"
#include "problems/coins/pictures/coin_pictures.h"
#include "problems/coins/views/method_views.h"
#include "problems/coins/views/step_parts.h"

namespace coinline {
namespace {

StepExplanation headed(const std::string& heading, const std::string& why) {
  return {.heading = heading, .shortHeading = heading, .why = why, .shortWhy = why};
}

StepExplanation explainPush(const Run& run, Step step, const Event& event) {
  StepExplanation explanation =
      headed(format(tr("Push coin {0} · {1}"), shownIndex(event.cell.i), event.value),
             format(tr("The next coin goes on the stack. If the one "
                       "before it is now a peak, three will fuse.")));
  explanation.conclusion = format("v[{0}] = a[{1}] = {2}",
                                  shownIndex(static_cast<int>(run.trace->costAt(step).held) - 1),
                                  shownIndex(event.cell.i), event.value);
  explanation.variables = format("coin = {0}", event.value);
  return explanation;
}

StepExplanation explainFusion(const Event& event) {
  const std::vector<Read>& parts = event.candidates.front().reads;
  const Coin x = parts[0].value;
  const Coin peak = parts[1].value;
  const Coin y = parts[2].value;
  StepExplanation explanation =
      headed(withEnds(tr("Fuse coins {0} to {1}"), event.cell),
             format(tr("{0} ≤ {1} ≥ {2} is a peak. Whoever takes one side hands over the peak, and "
                       "then takes the other side. So the three act as one coin."),
                    x, peak, y));
  explanation.conclusion =
      format("x - M + y = {0} - {1} + {2} = {3}", x, operand(peak), operand(y), event.value);
  explanation.variables = format("x = {0}  M = {1}  y = {2}", x, peak, y);
  return explanation;
}

StepExplanation explainTake(const Run& run, Step step, const Event& event) {
  const EndValues ends = endValuesOf(event);
  const bool byFirst = (step - run.trace->milestones().front()) % 2 == 1;
  StepExplanation explanation = headed(
      format(byFirst ? tr("The first player takes the larger end")
                     : tr("The second player takes the larger end")),
      format(
          tr("No peak is left, so no better coin hides behind an end. The larger end is best.")));
  explanation.shortWhy = tr("In a valley the larger end is best.");
  for (const Side side : {Side::Left, Side::Right}) {
    const Interval cell = readFor(event, side).cell;
    addChoice(explanation, ends, side,
              format(side == Side::Left ? tr("The left end") : tr("The right end")),
              withEnds(cell.length() == 1 ? "a[{0}]" : tr("coins {0} to {1}"), cell),
              std::to_string(ends.of(side)));
  }
  if (readFor(event, Side::Left) == readFor(event, Side::Right))
    explanation = headed(format(byFirst ? tr("The first player takes what is left")
                                        : tr("The second player takes what is left")),
                         format(tr("One coin remains on the stack, so there is no choice.")));
  const Coin before = event.value - (byFirst ? ends.best() : -ends.best());
  explanation.conclusion = format("lead = {0} {1} {2} = {3}", before, byFirst ? "+" : "-",
                                  operand(ends.best()), event.value);
  explanation.variables = format("sign = {0}  lead = {1}", byFirst ? 1 : -1, event.value);
  return explanation;
}

StepExplanation explain(const Run& run, Step step) {
  const Event& event = run.trace->event(step);
  if (event.kind == EventKind::Push) return explainPush(run, step, event);
  return event.kind == EventKind::Fuse ? explainFusion(event) : explainTake(run, step, event);
}

const Passes phases{tr("Previous phase"), tr("Next phase"), "{0}", [](const Trace&, int index) {
                      return format(index == 0 ? tr("fuse") : tr("take"));
                    }};

}  // namespace

const MethodView linearView{
    .method = &linearMethod,
    .title = tr("Linear"),
    .complexity = {"O(n)", "O(n)"},
    .startHeading = tr("The stack is empty"),
    .plan = tr("Three neighbours x ≤ M ≥ y act as one coin worth x - M + y. Fuse until none are "
               "left: the row is then a valley, and its larger end is always best. The method is "
               "Tomasz Idziaszek's."),
    .explain = explain,
    .nameOf = [](Interval) { return format("lead"); },
    .caption = {"", tr("Under the row is the stack, and each bar is the value of one of its coins. "
                       "Fusion is due to Tomasz Idziaszek.")},
    .picture = valleyPicture,
    .passes = phases,
};

}  // namespace coinline
