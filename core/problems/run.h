// One run of a method, of a mistake or of a student's recurrence on a row, and all that came of it.
#pragma once

#include "problems/method_view.h"
#include "recurrence/judge.h"

namespace coinline {

struct Problem;

/// What to run.
struct RunOptions {
  const Method* method = nullptr;
  Order order = Order::Diagonal;
  const Mistake* mistake = nullptr;
  /// The student's recurrence, run instead of `method`.
  std::shared_ptr<const JudgedRecurrence> recurrence{};
  /// Whether a row too long to record may be stepped through on demand.
  bool allowsOnDemand = true;

  bool goesByRows() const {
    return method->hasOrder &&
           (order == Order::Rows || (mistake != nullptr && mistake->fixesOrder));
  }
  bool operator==(const RunOptions&) const = default;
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
  std::string solution{};  ///< One best way to the right answer, as moves.
  Verdict verdict{};

  // Only a student's recurrence has these. This very row may refute one that passed the judge's.
  FilledTable filled{Triangle<Value>(0)};
  std::optional<Judgement> judgement{};

  Values items() const { return *row; }
  int count() const { return static_cast<int>(row->size()); }
  /// Whether the run got to its end, which a student's recurrence may not.
  bool isComplete() const {
    return !options.recurrence || !trace->canStep() || (judgement && !filled.diagnostic);
  }
  const Passes& passes() const { return style.goesByRows ? rowPasses : view->passes; }
};

Explanation explanationAt(const Run& run, Step step);
std::string captionOf(const Run& run);

}  // namespace coinline
