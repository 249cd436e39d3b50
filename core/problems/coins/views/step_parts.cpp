#include "problems/coins/views/step_parts.h"

#include "problems/coins/events.h"
#include "problems/coins/mistakes.h"

namespace coinline {
namespace {

constexpr std::size_t roomForInterval = 22;
constexpr Phrase doesNotFit = tr("A value here does not fit in 32 bits, and wraps around.");

std::string takeTitle(Side side, Coin coin) {
  return format(side == Side::Left ? tr("Take the left coin, {0}") : tr("Take the right coin, {0}"),
                coin);
}

void concludeChoice(StepExplanation& explanation, const Event& event, EndValues take,
                    const std::string& name) {
  explanation.conclusion =
      format("{0} = max({1}, {2}) = {3}", name, take.left, take.right, event.value);
  if (event.kind == EventKind::Choice)
    explanation.variables += format("  left = {0}  right = {1}", take.left, take.right);
}

StepExplanation explainSingle(const Run& run, const Event& event, std::string_view why) {
  StepExplanation explanation = describeCell(run, event.cell);
  explanation.why = explanation.shortWhy = why;
  const std::string name = run.view->nameOf(event.cell);
  explanation.conclusion =
      format("{0} = a[{1}] = {2}", name, shownIndex(event.cell.i), event.value);
  if (run.options.mistake == &noBaseMistake) {
    explanation.why = explanation.shortWhy =
        tr("This code never copies the coin, so the cell stays 0.");
    explanation.conclusion = format("{0} = {1}", name, event.value);
  } else if (run.verdict.isWrong(event)) {
    explanation.why = explanation.shortWhy = doesNotFit;
    explanation.conclusion = format(
        "{0}: {1}", name, format(tr("{0} wraps to {1}"), run.items()[event.cell.i], event.value));
  }
  return explanation;
}

}  // namespace

StepExplanation describeCell(const Run& run, Interval cell) {
  const std::string coins =
      format("[{0}]", abridged(run.items().subspan(cell.i, cell.length()), roomForInterval));
  return {.heading = format(cell.length() == 1 ? tr("Length 1 · coin {1} · {3}")
                                               : tr("Length {0} · coins {1} to {2} · {3}"),
                            cell.length(), shownIndex(cell.i), shownIndex(cell.j), coins),
          .shortHeading = format(tr("Length {0} · {1}"), cell.length(), coins),
          .variables = withEnds("i = {0}  j = {1}", cell)};
}

void addChoice(StepExplanation& explanation, EndValues candidates, Side side, std::string title,
               std::string formula, std::string arithmetic) {
  const bool equal = candidates.left == candidates.right;
  const bool isBest = candidates.isBest(side);
  const Phrase bestTag = equal ? tr("equal") : tr("best");
  explanation.choices.push_back({side, std::move(title), std::move(formula), std::move(arithmetic),
                                 isBest, isBest ? bestTag : ""});
  const Phrase better =
      candidates.isBest(Side::Left) ? tr("The left coin is best.") : tr("The right coin is best.");
  explanation.comparison = equal ? tr("The two moves are equal.") : better;
}

StepExplanation explainGap(const Run& run, Step step) {
  const Event& event = run.trace->event(step);
  const CellNamer nameOf = run.view->nameOf;
  if (!event.hasChoice())
    return explainSingle(run, event,
                         tr("With one coin there is no choice. You take it, and your opponent "
                            "gets nothing. So your lead is that coin."));
  const EndValues take = endValuesOf(event);
  const bool adds = run.options.mistake == &rawScoreMistake;
  StepExplanation explanation = describeCell(run, event.cell);
  explanation.why =
      tr("After your move, your opponent goes first on the rest. So their lead there counts "
         "against you.");
  explanation.shortWhy = tr("Your opponent's lead on the rest is subtracted.");
  if (adds)
    explanation.why = explanation.shortWhy =
        tr("This code adds your opponent's lead, where it should subtract it.");
  if (run.options.mistake == &fillOrderMistake)
    explanation.why = explanation.shortWhy =
        format(tr("{0} is not filled yet, so this code reads its 0."),
               nameOf(readFor(event, Side::Left).cell));
  for (const Side side : {Side::Left, Side::Right}) {
    const Coin coin = run.items()[endOf(event.cell, side)];
    const Read read = readFor(event, side);
    const char* sign = adds ? "+" : "-";
    const bool wrapped = !adds && take.of(side) != coin - read.value;
    if (wrapped) explanation.why = explanation.shortWhy = doesNotFit;
    addChoice(explanation, take, side, takeTitle(side, coin),
              format("{0} {1} {2}", coin, sign, nameOf(read.cell)),
              format(wrapped ? tr("{0} wraps to {1}") : "{0} = {1}",
                     format("{0} {1} {2}", coin, sign, operand(read.value)), take.of(side)));
  }
  concludeChoice(explanation, event, take, nameOf(event.cell));
  return explanation;
}

StepExplanation explainTotal(const Run& run, Step step) {
  const Event& event = run.trace->event(step);
  const CellNamer nameOf = run.view->nameOf;
  const Interval cell = event.cell;
  StepExplanation explanation =
      explainSingle(run, event, tr("With one coin there is no choice: you collect it."));
  const Coin sum = sumOf(run.items().subspan(cell.i, cell.length()));
  explanation.note = format(tr("As a lead: 2 × total - sum = 2 × {0} - {1} = {2}"),
                            operand(event.value), operand(sum), 2 * event.value - sum);
  if (!event.hasChoice()) return explanation;

  const EndValues take = endValuesOf(event);
  const bool isPair = event.kind == EventKind::Base;
  explanation.why = isPair ? tr("With two coins you take the larger, and your opponent gets "
                                "the other. This is the second base case.")
                           : tr("Your opponent then takes an end too, and picks the one that "
                                "leaves you less. That is the min.");
  explanation.shortWhy = isPair ? tr("The second base case: take the larger coin.")
                                : tr("Your opponent leaves you the smaller total.");
  for (const Side side : {Side::Left, Side::Right}) {
    const Coin coin = run.items()[endOf(cell, side)];

    if (isPair) {
      addChoice(explanation, take, side, takeTitle(side, coin),
                format("a[{0}]", shownIndex(endOf(cell, side))), std::to_string(coin));
    } else {
      const Read far = readFor(event, side);
      const Read middle = candidateFor(event, side).reads.back();
      addChoice(explanation, take, side, takeTitle(side, coin),
                format("{0} + min({1}, {2})", coin, nameOf(far.cell), nameOf(middle.cell)),
                format("{0} + min({1}, {2}) = {3}", coin, far.value, middle.value, take.of(side)));
    }
  }
  concludeChoice(explanation, event, take, nameOf(cell));
  return explanation;
}

std::string leadCallName(Interval cell) { return callName("lead", cell); }

StepExplanation explainCall(const Run& run, Step step) {
  const Event& event = run.trace->event(step);
  if (event.writes()) return explainGap(run, step);
  StepExplanation explanation = describeCell(run, event.cell);
  explanation.why = explanation.shortWhy =
      tr("Try the left coin and play out the rest. Then do the same for the right coin.");
  explanation.conclusion = format("{0} = ?", leadCallName(event.cell));
  return explanation;
}

std::string gapCellsHint(Interval cell) {
  return format(tr("Take the left coin, and coins {0} to {1} remain. Take the right one, and coins "
                   "{2} to {3} remain."),
                shownIndex(cell.i + 1), shownIndex(cell.j), shownIndex(cell.i),
                shownIndex(cell.j - 1));
}

}  // namespace coinline
