// Runs a problem that is data: its own recurrence, a mistake or a student's, and judges the run.
#include "problems/engine/recurrence_problem.h"
#include "problems/engine/search.h"
#include "problems/engine/words.h"
#include "problems/shortest_row.h"
#include "trace/recorded_trace.h"

namespace coinline {
namespace {

bool isTemptingIdea(const Mistake* mistake) { return mistake != nullptr && !mistake->fixesOrder; }

FillOrder orderUnder(const Mistake* mistake) {
  return mistake != nullptr && mistake->fixesOrder ? FillOrder::FromTheTop : FillOrder::ByLength;
}

Recurrence recurrenceUnder(const Problem& problem, const Mistake* mistake) {
  const std::string_view idea = problem.definition->idea.recurrence;
  if (!isTemptingIdea(mistake) || idea.empty()) return problem.recurrence();
  const auto step = parseExpression(idea, Clause::Recurrence, problem.signature());
  return {problem.recurrence().base, *std::get_if<Expression>(&step)};
}

/// Each cell keeps only the candidate that the problem's tempting idea takes.
FilledTable fillByIdea(const Problem& problem, Values row, Recorder record) {
  FilledTable filled{Triangle<Value>(itemCount(problem.input.kind, row))};
  forEachCell(filled.table.count(), Order::Diagonal, [&](Interval cell, int) {
    Event event = eventOf(problem.recurrence(), row, filled.table, cell);
    if (event.isSplit()) {
      const int k = problem.definition->idea.split(row, cell);
      std::erase_if(event.candidates, [&](const Candidate& each) { return each.split != k; });
      event.chosen = 0;
      event.value = event.candidates.empty() ? 0 : event.candidates.front().value;
    }
    filled.table[cell] = event.value;
    record([&] { return event; });
  });
  return filled;
}

FilledTable fillUnder(const Problem& problem, const Mistake* mistake, const Recurrence& recurrence,
                      Values row, Recorder record = {}) {
  if (isTemptingIdea(mistake) && problem.definition->idea.split != nullptr)
    return fillByIdea(problem, row, record);
  return fill(recurrence, row, record, orderUnder(mistake));
}

Row counterexampleOf(const Run& run) {
  const Problem& problem = *run.problem;
  const Mistake* mistake = run.options.mistake;
  if (mistake == nullptr) return run.judgement ? run.judgement->counterexample : Row{};
  constexpr std::array<Value, 5> numbers{1, 2, 3, 5, 10};
  constexpr std::array<Value, 4> letters{'a', 'b', 'c', 'd'};
  const Recurrence wrong = recurrenceOf(run);
  const auto fails = [&](const Row& row) {
    return fillUnder(problem, mistake, wrong, row).table.whole() !=
           fill(problem.recurrence(), row).table.whole();
  };
  // A rule that looks at the numbers takes the first of equals. If it fails on the mirror image
  // too, the tie is not to blame.
  const bool needsMirror = isTemptingIdea(mistake) && problem.signature() == Signature{};
  return shortestRow(problem.input.kind == InputKind::Text ? Values(letters) : Values(numbers), 2,
                     [&](const Row& row) {
                       return fails(row) && (!needsMirror || fails({row.rbegin(), row.rend()}));
                     });
}

Value totalFrom(Value lead, Values items) { return (lead + sumOf(items)) / 2; }

/// Sets the right answer and its solution, or else why there is none.
FilledTable solveCorrectly(Run& run, Recorder record) {
  const Problem& problem = *run.problem;
  FilledTable right = fill(problem.recurrence(), run.items(), record);
  run.problemFault = std::exchange(right.diagnostic, std::nullopt);
  if (problem.unreadable != nullptr) run.problemFault = *problem.unreadable;
  if (run.problemFault) return right;
  const Value value = right.table.whole();
  run.right = {value, problem.definition->isLead ? totalFrom(value, run.items()) : value};
  run.value = run.right.in(run.measure);
  run.derivation = solutionOf(problem.recurrence(), run.items(), right.table);
  // The public state has it, and that always counts from 0.
  const ScopedNotation usual(usualNotation());
  run.solution = solutionText(run);
  return right;
}

void keepBaseCases(std::vector<Event>& events) {
  std::erase_if(events, [](const Event& event) { return event.kind != EventKind::Base; });
}

void setTrace(Run& run, std::vector<Event> events) {
  run.trace = std::make_unique<RecordedTrace>(
      itemsToShow(run.style.input, *run.row), std::move(events),
      run.view->method != nullptr ? run.view->method->count : countTableCell);
}

void showTable(Run& run, const MethodView& view) {
  run.view = &view;
  run.picture = &view.picture;
  run.style.nameOf = view.nameOf;
}

/// A mistake, or a student's recurrence.
void runAttempt(Run& run, Triangle<Value> rightValues) {
  std::vector<Event> events;
  run.filled =
      fillUnder(*run.problem, run.options.mistake, recurrenceOf(run), run.items(), {&events});
  if (run.options.recurrence && !run.judgement) keepBaseCases(events);
  if (run.measure == Measure::Total) {
    forEachCell(run.count(), Order::Diagonal, [&](Interval cell, int length) {
      rightValues[cell] = totalFrom(rightValues[cell], run.items().subspan(cell.i, length));
    });
  }
  run.value = run.filled.table.whole();
  setTrace(run, std::move(events));
  refuteIfWrong(run);
  const bool endsWrong = !run.isComplete() || run.value != run.right.in(run.measure);
  run.verdict = judgeTrace(*run.trace, counterexampleOf(run), std::move(rightValues), endsWrong);
}

/// Leaves the run without a trace if the tree is too large.
void runSearch(Run& run, std::span<const Event> table) {
  const bool hasCache = run.picture == &cachedTreePicture;
  Triangle<double> calls = callsWithoutCache(table, run.count());
  if (!hasCache && calls.whole() > mostCallsToStep) return;
  setTrace(run, searchEvents(table, run.count(), hasCache));
  run.style.callsSkipped = [calls = std::move(calls)](Interval cell) {
    constexpr double mostTold = 1e12;
    const double below = calls[cell] - 1;
    if (below == 0) return std::string();
    return below > mostTold ? "> 10^12" : grouped(static_cast<std::uint64_t>(below));
  };
}

void record(Run& run) {
  std::vector<Event> events;
  run.filled = solveCorrectly(run, {&events});
  run.verdict.rightValues = run.filled.table;
  if (run.problemFault) {
    if (run.problem->unreadable != nullptr) keepBaseCases(events);
    if (run.problemFault->clause == Clause::Base) events.clear();
    showTable(run, run.problem->viewOf(*run.problem->defaultMethod));
    run.options.recurrence.reset();
    run.options.mistake = nullptr;
    run.judgement.reset();
    setTrace(run, std::move(events));
  } else if (run.options.recurrence || run.options.mistake != nullptr) {
    runAttempt(run, run.filled.table);
  } else if (run.options.method == run.problem->defaultMethod) {
    setTrace(run, std::move(events));
  } else {
    runSearch(run, events);
  }
}

}  // namespace

Run runRecurrence(const Problem& problem, std::shared_ptr<const Row> row,
                  const RunOptions& options) {
  const MethodView& view =
      options.recurrence ? attemptViewFor(problem.table) : problem.viewOf(*options.method);
  Run run{.problem = &problem,
          .row = std::move(row),
          .options = options,
          .view = &view,
          .picture = &view.picture,
          .style = {.items = problem.items,
                    .input = problem.input.kind,
                    .table = problem.table,
                    .nameOf = view.nameOf,
                    .goesByRows = problem.table == TableShape::Interval &&
                                  orderUnder(options.mistake) == FillOrder::FromTheTop},
          .mostItemsToStep = options.method->mostItemsToStep};
  if (options.recurrence) run.judgement = options.recurrence->judgement;
  if (run.judgement) run.measure = run.judgement->nearest;
  if (std::cmp_less_equal(run.count(), run.mostItemsToStep)) {
    record(run);
  } else {
    solveCorrectly(run, {});
    run.verdict.counterexample = counterexampleOf(run);
  }
  if (!run.trace)
    run.trace = std::make_unique<RecordedTrace>(itemsToShow(run.style.input, *run.row));
  return run;
}

Recurrence recurrenceOf(const Run& run) {
  if (run.options.recurrence) return run.options.recurrence->recurrence;
  return recurrenceUnder(*run.problem, run.options.mistake);
}

FillOrder orderOf(const Run& run) { return orderUnder(run.options.mistake); }

bool runsTemptingIdea(const Run& run) { return isTemptingIdea(run.options.mistake); }

Solution solutionIn(const Run& run) { return {run.items(), run.derivation, *run.problem->items}; }

}  // namespace coinline
