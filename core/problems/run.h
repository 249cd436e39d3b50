// One run of a method, of a mistake or of a student's recurrence on a row, and all that came of it.
#pragma once

#include "base/notation.h"
#include "problems/method_view.h"
#include "recurrence/judge.h"

namespace coinline {

struct Problem;
struct RecordedProgram;

/// What to run.
struct RunOptions {
  const Method* method = nullptr;
  Order order = Order::Diagonal;
  const Mistake* mistake = nullptr;
  /// The student's recurrence, run instead of `method`.
  std::shared_ptr<const JudgedRecurrence> recurrence{};
  /// The student's own program, shown instead of `method`.
  std::shared_ptr<const RecordedProgram> program{};
  /// Whether a row too long to record may be stepped through on demand.
  bool allowsOnDemand = true;

  bool goesByRows() const {
    return method->hasOrder &&
           (order == Order::Rows || (mistake != nullptr && mistake->fixesOrder));
  }
  bool operator==(const RunOptions&) const = default;
};

/// A step's explanation, and all that its words depend on besides the run.
struct CachedExplanation {
  Step step;
  const Translation* catalogue;
  Notation notation;
  Explanation explanation;
};

struct Run {
  const Problem* problem;
  std::shared_ptr<const Row> row;
  RunOptions options;
  const MethodView* view;
  const Picture* picture;
  PictureStyle style;
  std::size_t mostItemsToStep;

  std::unique_ptr<const Trace> trace{};
  Measure measure = Measure::Gap;
  // What the run's code ends with, right or wrong. Past its limit, they are the right ones.
  Value value = 0;
  bool returned = false;

  RightAnswers right{};
  /// One best way to the right answer: the coin game's moves, or as another problem writes it.
  std::string solution{};
  std::vector<Event>
      derivation{};  ///< Of another problem: the cells that the solution goes through.
  /// Why a lecturer's recurrence gives no answer on this row. The trace then stops short.
  std::optional<ExpressionDiagnostic> problemFault{};
  Verdict verdict{};

  FilledTable filled{Triangle<Value>(0)};  ///< By the recurrence that ran, if one did.
  /// Of a student's recurrence. This very row may refute one that passed the judge's.
  std::optional<Judgement> judgement{};
  /// Each frame asks several times, and a cell that tries every split is slow to put into words.
  mutable std::unique_ptr<const CachedExplanation> lastExplained{};

  Values items() const { return *row; }
  int count() const { return itemCount(style.input, *row); }
  /// Whether the run got to its end, which a student's recurrence may not.
  bool isComplete() const {
    return !problemFault &&
           (!options.recurrence || !trace->canStep() || (judgement && !filled.diagnostic));
  }
  const Passes& passes() const { return style.goesByRows ? rowPasses : view->passes; }
};

/// A step of a recurrence for which the problem has no words: its formula, and what it reads.
StepExplanation explainWorking(const Run& run, const Event& event, const Working& working);
/// What a student may use in a recurrence.
std::string vocabularyOf(const Problem& problem);
/// The last step of a student's table that is unfinished, or whose recurrence is not right.
Prose unfinishedEndingOf(const Run& run, std::string_view rightAnswer);

/// This very row may refute a student's recurrence that passed the judge's.
void refuteIfWrong(Run& run);

/// Where the banners of two problems differ.
struct BannerWords {
  Phrase rightTitle;  ///< Of a recurrence that computes Measure::Gap.
  std::string (*refutation)(const Run&, const Judgement&);
  std::string (*outcomeOfMistake)(const Run&);
};

/// What stands above the picture of a mistake, or of a student's recurrence.
std::optional<Banner> bannerFrom(const Run& run, const BannerWords& words);

Explanation explanationAt(const Run& run, Step step);
/// "dp[i][j]: …", or nothing if a lecturer has not said.
std::string meaningOf(const Problem& problem);
/// What the cells mean, and how the method goes about them.
std::string planOf(const Run& run);
std::string captionOf(const Run& run);

/// A call that finds its interval remembered.
StepExplanation explainHit(const Run& run, Step step);
/// Adds a note if a search without a cache has met this step's interval before.
void noteRepeats(StepExplanation& explanation, const Run& run, Step step);

/// The base case and the recurrence of a table method, a line each, in the current notation.
std::string formulasOf(const Run& run);

/// The problem's own base case or recurrence, as it would be typed in that notation.
std::string clauseTextOf(const Problem& problem, Clause clause, const Notation& notation);

}  // namespace coinline
