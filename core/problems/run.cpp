// Explains a step of a run: its opening, a method's step with any wrong value, or the result.
#include "problems/run.h"

#include "problems/engine/definition.h"
#include "problems/problem.h"
#include "recurrence/in_notation.h"

namespace coinline {
namespace {

Prose openingOf(const Run& run) {
  const MethodView& view = *run.view;
  const auto opening = [&](std::string_view first, std::string_view second) {
    return Prose{format(view.startHeading), {std::string(first), std::string(second)}};
  };
  const std::string plan = planOf(run);
  if (run.options.mistake != nullptr)
    return opening(run.problem->rules, run.options.mistake->explanation);
  if (run.options.recurrence) return opening(plan, vocabularyOf(*run.problem));
  return run.style.goesByRows
             ? opening(plan,
                       tr("It need not be diagonal: a cell needs only the shorter intervals inside "
                          "its own, and with i falling and j rising those always come first."))
             : opening(run.problem->rules, plan);
}

StepExplanation explainStep(const Run& run, Step step, const Event& event) {
  StepExplanation explanation = run.view->explain(run, step);
  explanation.isWrong = run.verdict.isWrong(event);
  if (explanation.isWrong) {
    const Value right = run.verdict.rightValues[event.cell];
    explanation.note =
        format(run.verdict.firstWrongStep == step ? tr("The first wrong step: {0} should be {1}.")
                                                  : tr("Wrong: {0} should be {1}."),
               event.value, right);
    if (run.judgement && run.problem->isCoinGame())
      appendSentence(explanation.note, run.measure == Measure::Gap
                                           ? tr("That is if dp is the lead.")
                                           : tr("That is if dp is the total."));
  }
  return explanation;
}

Banner attemptBanner(const Run& run, const BannerWords& words) {
  const auto& judgement = run.judgement;
  if (!judgement)
    return {.outcome = format(tr("Type a recurrence, and the table fills as you go."))};
  if (!judgement->computes)
    return {.tone = Tone::Bad,
            .title = format(tr("Not right yet")),
            .outcome = words.refutation(run, *judgement)};
  return {.tone = Tone::Good,
          .title = format(judgement->computes == Measure::Gap
                              ? words.rightTitle
                              : tr("Right: this computes the first player's total")),
          .outcome = format(tr("It agreed with the solver on {0} rows: evidence, not proof. This "
                               "covers the recurrence, and not the loops around it."),
                            grouped(judgement->rowsChecked))};
}

std::string passNumber(const Trace& trace, int index) {
  return std::to_string(shownIndex(trace.event(trace.milestones()[index]).pass));
}

std::string ordinal(const Trace&, int index) { return std::to_string(index + 1); }

}  // namespace

StepExplanation explainWorking(const Run& run, const Event& event, const Working& working) {
  StepExplanation explanation = run.problem->describeCell(run, event.cell);
  std::vector<std::string> reads;
  reads.reserve(working.reads.size());
  for (const Read& read : working.reads)
    reads.push_back(format("{0} = {1}", run.view->nameOf(read.cell), read.value));
  explanation.why = explanation.shortWhy =
      reads.empty() ? format(tr("It reads no other cell.")) : readsInWords(std::move(reads));
  explanation.working = {working.withIndices};
  if (working.withValues != working.withIndices)
    explanation.working.push_back("= " + working.withValues);
  explanation.conclusion = format("{0} = {1}", run.view->nameOf(event.cell), event.value);
  return explanation;
}

std::string vocabularyOf(const Problem& problem) {
  // Only here does the row not start where the cells do.
  const bool startsEarly = firstItemOf(problem.input.kind, shownIndex(0)) != shownIndex(0);
  return joinSentences(
      {recurrenceVocabulary, startsEarly ? tr("Matrix i has the size a[i-1] × a[i].") : ""});
}

Prose unfinishedEndingOf(const Run& run, std::string_view rightAnswer) {
  Prose prose{format(tr("Write the recurrence")), {planOf(run), vocabularyOf(*run.problem)}};
  if (const auto& diagnostic = run.filled.diagnostic) {
    prose.heading = format(tr("Filling stops at {0}"), run.view->nameOf(diagnostic->cell));
  } else if (run.isComplete()) {
    prose.heading = format(tr("Your table ends in {0}"), run.value);
    prose.paragraphs.emplace(prose.paragraphs.begin(), rightAnswer);
  }
  return prose;
}

void refuteIfWrong(Run& run) {
  auto& judgement = run.judgement;
  if (!judgement || !judgement->computes || run.filled.diagnostic ||
      run.value == run.right.in(run.measure))
    return;
  judgement->computes.reset();
  judgement->counterexample = *run.row;
}

std::optional<Banner> bannerFrom(const Run& run, const BannerWords& words) {
  if (run.options.recurrence) return attemptBanner(run, words);
  const Mistake* mistake = run.options.mistake;
  if (mistake == nullptr) return std::nullopt;
  constexpr Phrase tooLong =
      tr("This row is too long to run it on, so the result below is the right one.");
  return Banner{Tone::Bad, format(tr("Mistake: {0}"), mistake->title), format(mistake->explanation),
                run.trace->canStep() ? words.outcomeOfMistake(run) : format(tooLong)};
}

Explanation explanationAt(const Run& run, Step step) {
  if (run.options.program) return run.view->explain(run, step);
  const Translation* catalogue = currentCatalogue().data();
  auto& last = run.lastExplained;
  if (last && last->step == step && last->catalogue == catalogue &&
      last->notation == currentNotation())
    return last->explanation;
  if (const auto event = run.trace->eventAt(step)) {
    last = std::make_unique<CachedExplanation>(
        CachedExplanation{step, catalogue, currentNotation(), explainStep(run, step, *event)});
    return last->explanation;
  }
  if (step != run.trace->lastStep()) return openingOf(run);
  return run.problem->explainResult(run);
}

std::string meaningOf(const Problem& problem) {
  if (problem.meaning.english().empty()) return {};
  return format(tr("{0}: {1}"), generalCellName(problem.table), asSentence(problem.meaning));
}

std::string planOf(const Run& run) {
  const Notation& notation = currentNotation();
  return joinSentences({run.problem->isCoinGame() ? "" : meaningOf(*run.problem),
                        format(run.view->plan, notation.renamesTable() ? notation.table : "best")});
}

std::string captionOf(const Run& run) {
  const Caption& caption = run.view->caption;
  return joinSentences({caption.text, caption.aboutRow == nullptr ? "" : caption.aboutRow(run)});
}

StepExplanation explainHit(const Run& run, Step step) {
  const Event& event = run.trace->event(step);
  StepExplanation explanation = run.problem->describeCell(run, event.cell);
  explanation.why = explanation.shortWhy =
      format(tr("A cache hit: step {0} worked this interval out, so the search goes no deeper."),
             run.trace->stepOf(event.cell, step).value_or(0));
  // "best(1, 2) = dp[1][2] = 4". A course's own name for a cell is that of the call too.
  const std::string call = run.view->nameOf(event.cell);
  const std::string cell = cellNameIn(run.problem->table, event.cell);
  explanation.conclusion =
      format(call == cell ? "{1} = {2}" : "{0} = {1} = {2}", call, cell, event.value);
  return explanation;
}

void noteRepeats(StepExplanation& explanation, const Run& run, Step step) {
  if (const int times = run.trace->tree().nodeAt(step).timesSeen; times > 1)
    explanation.note = format(
        tr("This interval has now been searched {0} times. A cache would search it once."), times);
}

std::string formulasOf(const Run& run) {
  return run.view->formulas == nullptr ? "" : run.view->formulas(run);
}

std::string clauseTextOf(const Problem& problem, Clause clause, const Notation& notation) {
  return converted(clause == Clause::Base ? problem.baseText : problem.recurrenceText, clause,
                   problem.signature(),
                   problem.isCoinGame() ? usualNotation() : problem.definition->textNotation(),
                   notation);
}

const Passes diagonalPasses{tr("Previous diagonal"), tr("Next diagonal"), tr("length {0}"),
                            ordinal};

const Passes rowPasses{tr("Previous row"), tr("Next row"), tr("row {0}"), passNumber};

const Passes branchPasses{tr("Previous branch"), tr("Next branch"), tr("branch {0}"), ordinal};

}  // namespace coinline
