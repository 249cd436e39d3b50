// A step of a problem that is data, told in its own terms where it has them.
#include "problems/engine/recurrence_problem.h"
#include "problems/engine/words.h"

namespace coinline {
namespace {

/// More than this would not fit on cards of their own.
constexpr std::size_t mostCards = 3;

/// "35·5·20", which keeps a long sum on one line.
std::string withDots(std::string text) {
  for (auto at = text.find(" * "); at != std::string::npos; at = text.find(" * ", at))
    text.replace(at, 3, "·");
  return text;
}

/// The problem's words describe its own recurrence only.
bool hasOwnWords(const Run& run) { return !run.options.recurrence && !runsTemptingIdea(run); }

std::string titleOf(const Run& run, const Event& event, int index) {
  const std::optional<int> k = event.candidates[index].split;
  const auto title = run.problem->definition->candidateTitle;
  const bool hasTitle = title != nullptr && !run.options.recurrence && (k || hasOwnWords(run));
  const std::string words =
      hasTitle ? title({run.items(), event.cell, index, k.value_or(0), runsTemptingIdea(run)}) : "";
  if (k) return format(hasTitle ? "k = {0} · {1}" : "k = {0}", shownIndex(*k), words);
  return hasTitle ? words : format(tr("Candidate {0}"), index + 1);
}

void addChoices(StepExplanation& explanation, const Run& run, const Event& event,
                const Working& working) {
  const auto bests = std::ranges::count_if(
      event.candidates, [&](const Candidate& each) { return event.isBest(each); });
  const Phrase bestTag = bests > 1 ? tr("equal") : tr("best");
  for (int index = 0; index < std::ssize(event.candidates); ++index) {
    const Candidate& candidate = event.candidates[index];
    // A wrong idea may have kept only one of the candidates that were worked out.
    const bool wasThinned = working.candidates.size() != event.candidates.size();
    const Arithmetic& sum =
        working.candidates[wasThinned ? candidate.split.value_or(0) - event.cell.i : index];
    const std::string value = std::to_string(candidate.value);
    const bool isBest = event.isBest(candidate);
    explanation.choices.push_back(
        {event.sideOf(candidate), titleOf(run, event, index), withDots(sum.withIndices),
         sum.withValues == value ? value : format("{0} = {1}", withDots(sum.withValues), value),
         isBest, isBest && event.hasChoice() ? bestTag : ""});
  }
  explanation.listsChoices = event.isSplit() || event.candidates.size() > mostCards;
  explanation.working.clear();
  if (event.hasChoice())
    explanation.conclusion = format("{0} = {1} = {2}", run.view->nameOf(event.cell),
                                    withDots(working.withCandidates), event.value);
  if (const auto k = event.candidates[event.chosen].split)
    explanation.variables += format("  k = {0}", shownIndex(*k));
}

std::string reasonFor(const Run& run, const Event& event) {
  const Definition& definition = *run.problem->definition;
  if (run.options.recurrence) return {};
  if (event.kind == EventKind::Base) return format(definition.whyBase);
  if (run.options.mistake != nullptr) return format(run.options.mistake->explanation);
  return format(event.hasChoice() || event.isSplit() ? definition.whyChoice : definition.whyForced);
}

std::string itemsIn(const Run& run, Interval cell) {
  const ItemStyle& items = *run.problem->items;
  if (run.style.input == InputKind::Text)
    return format("“{0}”", items.abridged(run.items(), cell, "", 15));
  if (run.style.input == InputKind::Dimensions) return items.abridged(run.items(), cell, " ", 6);
  return format("[{0}]", abridged(run.items().subspan(cell.i, cell.length()), 22));
}

StepExplanation explainWrite(const Run& run, const Event& event) {
  const Working working =
      workingOf(recurrenceOf(run), run.items(), run.filled.table, event.cell, orderOf(run));
  StepExplanation explanation = explainWorking(run, event, working);
  for (std::string& line : explanation.working) line = withDots(line);
  const std::string value = std::to_string(event.value);
  if (explanation.working.size() == 1 && working.withIndices == value) explanation.working.clear();
  if ((event.hasChoice() || event.isSplit()) && !working.candidates.empty())
    addChoices(explanation, run, event, working);
  if (const std::string why = reasonFor(run, event); !why.empty()) {
    explanation.why = explanation.shortWhy = why;
    return explanation;
  }
  for (const auto& [condition, held] : working.conditions) {
    const Phrase alone = held ? tr("{0} holds.") : tr("{0} does not hold.");
    const Phrase withValues =
        held ? tr("{0} holds here: {1}.") : tr("{0} does not hold here: {1}.");
    appendSentence(explanation.note,
                   format(condition.withIndices == condition.withValues ? alone : withValues,
                          condition.withIndices, condition.withValues));
  }
  return explanation;
}

}  // namespace

StepExplanation describeItems(const Run& run, Interval cell) {
  const std::string items = itemsIn(run, cell);
  const TableShape shape = run.problem->table;
  const std::string heading = format(tr("Length {0} · {1}"), cell.length(), items);
  return {.heading = heading,
          .shortHeading = heading,
          .variables = shape == TableShape::Interval
                           ? withEnds("i = {0}  j = {1}", cell)
                           : format("{0} = {1}", columnIndexOf(shape),
                                    shownIndex(placeInLine(shape, cell)))};
}

StepExplanation explainRecurrenceStep(const Run& run, Step step) {
  const Event& event = run.trace->event(step);
  if (event.kind == EventKind::Hit) {
    StepExplanation explanation = explainHit(run, step);
    if (const std::string skipped = run.style.callsSkipped(event.cell); !skipped.empty())
      explanation.note = format(
          skipped == "1" ? tr("That skips one call.") : tr("That skips a branch of {0} calls."),
          skipped);
    return explanation;
  }
  StepExplanation explanation =
      event.writes() ? explainWrite(run, event) : describeItems(run, event.cell);
  if (!run.trace->isSearch()) return explanation;
  if (event.kind == EventKind::Call) {
    explanation.why = explanation.shortWhy =
        tr("This call waits while it calls for each shorter interval that it needs.");
    explanation.conclusion = format("{0} = ?", run.view->nameOf(event.cell));
  }
  noteRepeats(explanation, run, step);
  return explanation;
}

std::vector<Phrase> diagnoseCandidates(const Run& /*run*/, const Event& event, Value answer) {
  for (const Candidate& candidate : event.candidates) {
    if (candidate.value == answer && !event.isBest(candidate))
      return {tr("That is one of the candidates, but not the best.")};
    Value parts = 0;
    for (const Read& read : candidate.reads) parts += read.value;
    if (parts == answer && event.isBest(candidate) && !candidate.reads.empty())
      return {tr(
          "That is only what the shorter intervals give. This step adds its own cost or score.")};
  }
  return {};
}

}  // namespace coinline
