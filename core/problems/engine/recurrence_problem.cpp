#include "problems/engine/recurrence_problem.h"

#include <cmath>
#include <numeric>

#include "problems/engine/search.h"
#include "problems/engine/words.h"
#include "recurrence/printer.h"

namespace coinline {
namespace {

constexpr std::size_t tree = 0;
constexpr std::size_t cachedTree = 1;
constexpr std::size_t table = 2;

/// What cannot be read stands as 0, and the base case's fault comes first.
Recurrence read(const Definition& definition, std::optional<ExpressionDiagnostic>& unreadable) {
  const auto clause = [&](std::string_view text, Clause which) {
    const Signature signature{definition.table, definition.input.kind};
    auto parsed = parseExpression(text, which, signature, definition.textNotation());
    if (const auto* diagnostic = std::get_if<ExpressionDiagnostic>(&parsed)) {
      if (!unreadable) unreadable = *diagnostic;
      parsed = parseExpression("0", which, signature);
    }
    return *std::get_if<Expression>(&parsed);
  };
  return {clause(definition.base, Clause::Base), clause(definition.recurrence, Clause::Recurrence)};
}

/// With any temporaries above it.
std::string formulaOf(const Problem& problem, Clause clause) {
  const bool isBase = clause == Clause::Base;
  const std::string_view cell = (isBase ? baseCellName : generalCellName)(problem.table);
  const std::string text = clauseTextOf(problem, clause, currentNotation());
  if (text.find('\n') != std::string::npos) return format("{0}:\n{1}", cell, text);
  const auto& [base, step] = problem.recurrence();
  return format("{0} = {1}", cell, toString(isBase ? base : step, currentNotation()));
}

std::string formulasOfRecurrence(const Run& run) {
  return format("{0}\n{1}", formulaOf(*run.problem, Clause::Base),
                formulaOf(*run.problem, Clause::Recurrence));
}

std::array<Method, 3> methodsFor(const Recurrence& recurrence) {
  const std::size_t most = recurrence.triesEverySplit() ? 40 : 200;
  return {{{.name = "tree", .mostItemsToStep = most, .count = countCall},
           {.name = "cached-tree", .mostItemsToStep = most, .count = countCachedCall},
           {.name = tr("name|table").english(), .mostItemsToStep = most, .count = countTableCell}}};
}

/// Counted on items that all differ, so that no lucky match saves any work.
std::array<Growth, 3> growthsOf(const Recurrence& recurrence) {
  const auto [shape, input] = recurrence.signature();
  const int count = shape == TableShape::Interval ? 20 : 30;
  Row row(count + (input == InputKind::Dimensions ? 1 : 0));
  std::iota(row.begin(), row.end(), 1);
  std::vector<Event> events;
  fill(recurrence, row, {&events});
  const Triangle<double> calls = callsWithoutCache(events, count);
  std::array<std::vector<double>, 3> counts;
  for (int n = 1; n <= count; ++n) {
    const Interval whole =
        shape == TableShape::Suffix ? Interval{count - n, count - 1} : Interval{0, n - 1};
    double reads = 0;
    double steps = 0;
    for (const Event& event : events) {
      if (!whole.contains(event.cell.i) || !whole.contains(event.cell.j)) continue;
      for (const Candidate& candidate : event.candidates)
        reads += static_cast<double>(candidate.reads.size());
      steps += event.isSplit() ? static_cast<double>(event.candidates.size()) : 1;
    }
    counts[tree].push_back(std::max(1.0, calls[whole]));
    counts[cachedTree].push_back(std::min(1 + reads, counts[tree].back()));
    counts[table].push_back(std::max(1.0, steps));
  }
  return {Growth(counts[tree]), Growth(counts[cachedTree]), Growth(counts[table])};
}

std::array<std::string, 3> timesOf(const Recurrence& recurrence, const Growth& calls) {
  constexpr std::array powers{"O(n)", "O(n²)", "O(n³)"};
  Value loops = 0;
  for (const Term& term : recurrence.step.terms()) {
    if (isLoop(term)) loops = std::max(loops, term.number + 1);
  }
  const Value degree = loops + (recurrence.signature().table == TableShape::Interval ? 2 : 1);
  const std::string polynomial = degree <= 3 ? powers[degree - 1] : format("O(n^{0})", degree);
  const int base = static_cast<int>(std::lround(std::min(calls.factor(), 1e4) * 100));
  return {calls.isExponential() ? format("O({0}ⁿ)", hundredthsText(base)) : polynomial, polynomial,
          polynomial};
}

template <TableShape Shape>
std::string cellNameOf(Interval cell) {
  return cellNameIn(Shape, cell);
}

/// best(i, j), as the code of the two trees names a call.
template <TableShape Shape>
std::string callNameOf(Interval cell) {
  if (Shape == TableShape::Interval) return callName("best", cell);
  if (currentNotation().renamesTable()) return cellNameIn(Shape, cell);
  return format("best({0})", shownIndex(placeInLine(Shape, cell)));
}

/// What follows from the shape of a table.
struct ShapeView {
  const Picture& picture;
  CellNamer cellName;
  CellNamer callName;
  std::string_view memory;
  const Passes& passes;
};

const Passes cellPasses{tr("Previous cell"), tr("Next cell"), tr("length {0}"),
                        [](const Trace& trace, int index) {
                          return std::to_string(trace.cellNear(index + 1).length());
                        }};

ShapeView viewOfShape(TableShape shape) {
  using enum TableShape;
  if (shape == Suffix)
    return {suffixLinePicture, cellNameOf<Suffix>, callNameOf<Suffix>, "O(n)", cellPasses};
  if (shape == Prefix)
    return {prefixLinePicture, cellNameOf<Prefix>, callNameOf<Prefix>, "O(n)", cellPasses};
  return {tablePicture, cellNameOf<Interval>, callNameOf<Interval>, "O(n²)", diagonalPasses};
}

/// A line has no empty corner for its caption.
Caption tableCaption(TableShape shape, Phrase meaning) {
  if (shape == TableShape::Interval) return {"dp[i][j]", meaning};
  return {"", "", [](const Run& run) {
            return joinSentences({meaningOf(*run.problem), run.problem->definition->whyOneIndex});
          }};
}

constexpr Hints hints{nullptr, tr("Not {0}: this cell does not need it."), diagnoseCandidates};

MethodView tableView(TableShape shape, Phrase title, Phrase plan, Phrase meaning) {
  const ShapeView shown = viewOfShape(shape);
  return {.method = nullptr,
          .title = title,
          .complexity = {"", shown.memory},
          .startHeading = tr("The table is empty"),
          .plan = plan,
          .explain = explainRecurrenceStep,
          .nameOf = shown.cellName,
          .caption = tableCaption(shape, meaning),
          .picture = shown.picture,
          .passes = shown.passes,
          .hints = &hints};
}

std::array<MethodView, 3> viewsFor(const Definition& definition) {
  const ShapeView shown = viewOfShape(definition.table);
  return {{
      {.method = nullptr,
       .title = tr("Call tree"),
       .complexity = {"", "O(n)"},
       .startHeading = tr("No call is made yet"),
       .plan = tr("The function {0} works that out by calling itself. It remembers nothing, so it "
                  "works the same intervals out again and again."),
       .explain = explainRecurrenceStep,
       .nameOf = shown.callName,
       .caption = {"", tr("Each box is a call, with its value. Gold and dashed: seen before.")},
       .picture = treePicture,
       .passes = branchPasses},
      {.method = nullptr,
       .title = tr("With a cache"),
       .complexity = {"", shown.memory},
       .startHeading = tr("Nothing is remembered yet"),
       .plan = tr("This is the call tree with one change: a cache remembers each answer, so no "
                  "interval is worked out twice."),
       .explain = explainRecurrenceStep,
       .nameOf = shown.callName,
       .caption = {"", tr("Green: a cache hit.")},
       .picture = cachedTreePicture,
       .passes = branchPasses},
      tableView(definition.table, tr("Table"),
                tr("Short intervals come first, because longer ones are built from them."),
                definition.meaning),
  }};
}

std::array<Mistake, 2> mistakesFor(const Definition& definition, const Method& method) {
  const bool isLine = definition.table != TableShape::Interval;
  return {{{.name = "fill-order",
            .title = isLine ? tr("Start at the answer's cell") : tr("Fill from the top row"),
            .explanation =
                isLine ? tr("Each cell reads shorter ones, which are still all zeros.")
                       : tr("With i rising, the row below is still all zeros when it is read."),
            .method = &method,
            .fixesOrder = true},
           {"tempting", definition.idea.title, definition.idea.explanation, &method}}};
}

Judgement judgeAttempt(const Problem& problem, const Recurrence& attempt) {
  // Only the catalogue's problems have judges, whose numbers are known.
  const Definition& definition = *problem.definition;
  return judge(attempt, {problem.recurrence(), definition.isLead, !problem.mistakes.empty()});
}

Problem problemFor(const Definition& definition) {
  constexpr std::array plainItems{&plainNumbers, &plainLetters, &plainMatrices};
  return {
      .name = definition.name,
      .title = definition.title,
      .teaches = definition.teaches,
      .rules = definition.rules,
      .shortRules = definition.rules,
      .question = definition.question,
      .meaning = definition.meaning,
      .input = definition.input,
      .table = definition.table,
      .items = definition.items != nullptr
                   ? definition.items
                   : plainItems[static_cast<std::size_t>(definition.input.kind)],
      .baseText = definition.base,
      .recurrenceText = definition.recurrence,
      .examples = definition.examples,
      .methods = {},
      .defaultMethod = nullptr,
      .mistakes = {},
      .run = runRecurrence,
      .judge = judgeAttempt,
      .rowToTry =
          [](const Run& run) {
            const bool isExposed = run.options.mistake != nullptr
                                       ? run.verdict.endsWrong
                                       : *run.row == run.verdict.counterexample;
            return isExposed ? Row{} : run.verdict.counterexample;
          },
      .describeCell = describeItems,
      .explainResult = explainAnswer,
      .solutionInSentences = solutionInWords,
      .bannerOf = recurrenceBanner,
      .listingOf = printedListing,
      .worksheet = {"{1} · {0}", tr("item"),
                    tr("Fill in the table. Then give the answer, and one way to reach it.")},
      .definition = &definition,
  };
}

}  // namespace

RecurrenceProblem::RecurrenceProblem(const Definition& definition)
    : recurrence_(read(definition, unreadable_)),
      methods_(methodsFor(recurrence_)),
      growths_(growthsOf(recurrence_)),
      times_(timesOf(recurrence_, growths_[tree])),
      views_(viewsFor(definition)),
      viewAddresses_{&views_[tree], &views_[cachedTree], &views_[table]},
      mistakes_(mistakesFor(definition, methods_[table])),
      mistakeAddresses_{&mistakes_.front(), &mistakes_.back()},
      problem_(problemFor(definition)) {
  for (std::size_t index = 0; index < methodCount; ++index) {
    views_[index].method = &methods_[index];
    views_[index].complexity.time = times_[index];
    views_[index].growth = &growths_[index];
  }
  views_[table].formulas = formulasOfRecurrence;
  problem_.methods = viewAddresses_;
  problem_.defaultMethod = &methods_[table];
  if (!definition.idea.title.english().empty()) problem_.mistakes = mistakeAddresses_;
  problem_.mostItemsToSolve = recurrence_.triesEverySplit() ? 500 : 5'000;
  problem_.reference = &recurrence_;
  if (unreadable_) problem_.unreadable = &*unreadable_;
}

const MethodView& attemptViewFor(TableShape shape) {
  const auto view = [](TableShape each) {
    return tableView(each, tr("Your table"),
                     tr("Short intervals fill first, and an empty one reads as 0."),
                     tr("What your recurrence gives for items i to j."));
  };
  static const std::array views{view(TableShape::Interval), view(TableShape::Suffix),
                                view(TableShape::Prefix)};
  return views[static_cast<std::size_t>(shape)];
}

}  // namespace coinline
