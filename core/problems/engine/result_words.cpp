// What a run of a problem that is data comes to: its result, its banner and its code.
#include "base/characters.h"
#include "problems/engine/recurrence_problem.h"
#include "problems/engine/words.h"

namespace coinline {
namespace {

constexpr std::size_t roomForRow = 60;
constexpr std::size_t roomForSolution = 200;

Prose stoppedProse(const Run& run, Interval cell) {
  const bool isUnread = run.problem->unreadable != nullptr;
  return {
      isUnread ? format(tr("The problem is not ready"))
               : format(tr("Filling stops at {0}"), run.view->nameOf(cell)),
      {format(tr("It has no answer until its base case and its recurrence can fill the table."))}};
}

std::string refutation(const Run& run, const Judgement& judgement) {
  const Row& row = judgement.counterexample;
  const std::string input = quotedInput(run.style.input, row, roomForRow);
  if (row.empty())
    return format(
        tr("The problem's own recurrence fills no table, so there is nothing to compare with."));
  const FilledTable filled = fill(recurrenceOf(run), row);
  if (filled.diagnostic) return format(tr("It cannot fill the table of {0}."), input);
  const Value lead = fill(run.problem->recurrence(), row).table.whole();
  return format(tr("On {0} it gives {1}, but the answer is {2}."), input, filled.table.whole(),
                run.measure == Measure::Total ? (lead + sumOf(row)) / 2 : lead);
}

std::string outcomeOfMistake(const Run& run) {
  Phrase outcome = run.verdict.endsWrong
                       ? tr("It gives {0}. The right answer is {1}.")
                       : tr("This row happens to hide it: {0} is right all the same.");
  if (run.filled.diagnostic) outcome = tr("On this row its numbers grow too large to be exact.");
  return format(outcome, run.value, run.right.gap);
}

Approach approachOf(const Run& run) {
  if (run.picture == &treePicture) return Approach::Tree;
  if (run.picture == &cachedTreePicture) return Approach::CachedTree;
  return orderOf(run) == FillOrder::FromTheTop ? Approach::TableFromTheTop : Approach::Table;
}

LitLine litLineAt(const Trace& trace, Step step) {
  // In the order of EventKind.
  constexpr std::array lines{LitLine::Base, LitLine::Recurrence, LitLine::Call, LitLine::Hit};
  if (trace.hasEvent(step)) return lines[static_cast<std::size_t>(trace.event(step).kind)];
  return step == trace.lastStep() ? LitLine::Return : LitLine::None;
}

}  // namespace

Explanation explainAnswer(const Run& run) {
  if (run.problemFault) return stoppedProse(run, run.problemFault->cell);
  if (run.options.recurrence && run.trace->canStep() &&
      (run.verdict.isFlawed() || !run.isComplete()))
    return unfinishedEndingOf(
        run, format(tr("On this row the answer is {0}."), run.right.in(run.measure)));
  const Definition& definition = *run.problem->definition;
  Ending ending{.heading = format(definition.result, run.right.gap),
                .why = solutionInWords(run),
                .test = format("{0} = {1}", run.view->nameOf({0, run.count() - 1}), run.value),
                .isWrong = run.verdict.endsWrong};
  if (ending.isWrong)
    ending.test = format(tr("That is the right solution. This code ends in {0}."), ending.test);
  if (definition.players != nullptr) ending.players = definition.players(solutionIn(run));
  return ending;
}

std::string solutionText(const Run& run) {
  if (run.problemFault) return {};
  if (const auto write = run.problem->definition->writeSolution) return write(solutionIn(run));
  std::string cells;
  for (const Event& event : run.derivation)
    cells.append(cells.empty() ? "" : " ").append(cellNameIn(run.problem->table, event.cell));
  return cells;
}

std::string solutionInWords(const Run& run) {
  return format(run.problem->definition->aboutSolution,
                excerpt(solutionText(run), roomForSolution));
}

std::optional<Banner> recurrenceBanner(const Run& run) {
  return bannerFrom(run, {tr("Right: this computes the answer"), refutation, outcomeOfMistake});
}

std::vector<CodeLine> printedListing(const Run& run, Language language, Step step) {
  const auto prose = [](Phrase words) {
    return std::vector<CodeLine>{{.text = format(words), .isProse = true}};
  };
  const Definition& definition = *run.problem->definition;
  if (run.problem->unreadable != nullptr)
    return prose(tr("Once the recurrence can be read, its code appears here."));
  if (runsTemptingIdea(run) && definition.idea.split != nullptr)
    return prose(tr(
        "This idea is a greedy rule, and not a recurrence. Each cell shows what it costs on that "
        "interval, split where it merges last."));
  // A judge that asks who wins wants the lead.
  const Submission submission =
      run.measure == Measure::Total ? Submission{"total"} : definition.submission;
  std::vector<CodeLine> lines = recurrenceListing(recurrenceOf(run), submission, approachOf(run),
                                                  language, litLineAt(*run.trace, step));
  if (const Mistake* mistake = run.options.mistake) {
    for (CodeLine& line : lines) line.isWrong |= line.givesAnswer && runsTemptingIdea(run);
    lines.insert(lines.begin(), wrongOnPurpose(*mistake, language));
  }
  return lines;
}

}  // namespace coinline
