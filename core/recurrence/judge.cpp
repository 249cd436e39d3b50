#include "recurrence/judge.h"

#include <algorithm>
#include <cstdlib>

#include "recurrence/evaluator.h"
#include "recurrence/shrinker.h"
#include "recurrence/trial_rows.h"

namespace coinline {
namespace {

// Work is counted in terms, not timed, so that the result is the same everywhere.
constexpr Value workForTrials = 6'000'000;
constexpr Value workForShrinking = 3'000'000;
/// Once the work for trials is spent, a few rows of each length up to this are still checked.
constexpr int longestSureTrial = 8;
constexpr std::size_t sureTrialsPerLength = 4;

/// A recurrence, and the truth that it is held against: an oracle's or a reference's.
struct Subject {
  const Recurrence& recurrence;
  Oracle solve = nullptr;
  const Reference* reference = nullptr;
  TrialItems items{};

  bool hasTwoMeasures() const { return reference == nullptr || reference->isLead; }
  /// How many more numbers than items a row has.
  int extraNumbers() const { return recurrence.signature().input == InputKind::Dimensions ? 1 : 0; }
};

/// What a recurrence ends in on one row, beside the truth.
struct Trial {
  std::optional<Value> value;
  std::optional<RightAnswers> right;  ///< Nothing if the reference cannot fill the row.
  Value work = 0;

  Trial(const Subject& subject, Values row) {
    if (subject.reference == nullptr) {
      right = subject.solve(row);
    } else if (const auto answer = answerOf(subject.reference->recurrence, row)) {
      // Two players' totals add up to the row's sum, and differ by the lead.
      const Value twiceTotal = sumOf(row) + *answer;
      const bool hasTotal = subject.reference->isLead && twiceTotal % 2 == 0;
      right = RightAnswers{*answer, hasTotal ? twiceTotal / 2 : *answer};
    }
    if (right) value = answerOf(subject.recurrence, row);
  }

  /// Without a measure, whether it misses both.
  bool misses(std::optional<Measure> measure = {}) const {
    if (!right || (measure != Measure::Total && value == right->gap)) return false;
    return measure == Measure::Gap || value != right->total;
  }

  /// 1 if the value is the total, -1 if it is the gap, and otherwise 0. Roughly, it may be off by a
  /// third of the way between them.
  int leaning(bool roughly) const {
    if (!value || !right) return 0;
    const Value slack = roughly ? (right->total - right->gap) / 3 : 0;
    if (std::abs(*value - right->total) <= slack) return 1;
    return std::abs(*value - right->gap) <= slack ? -1 : 0;
  }

 private:
  std::optional<Value> answerOf(const Recurrence& recurrence, Values row) {
    const FilledTable filled = fill(recurrence, row);
    work += filled.work;
    if (filled.diagnostic) return std::nullopt;
    return filled.table.whole();
  }
};

/// Being exactly right counts double. Failing that, large and similar items put the gap and the
/// total far apart, and a small error stays near the one that was meant.
Measure nearestMeasure(const Subject& subject) {
  if (!subject.hasTwoMeasures()) return Measure::Gap;
  int leaning = 0;
  for (int seed = 0; seed < 24; ++seed) {
    Row row = randomRow(2 + seed % 8, seed);
    leaning += 2 * Trial(subject, row).leaning(false);
    for (Value& item : row) item += 100;
    leaning += Trial(subject, row).leaning(true);
  }
  return leaning > 0 ? Measure::Total : Measure::Gap;
}

Row shrunk(const Subject& subject, Row row, std::optional<Measure> measure) {
  Shrinker shrinker(std::move(row), subject.items.friendly(), 1 + subject.extraNumbers());
  for (Value workLeft = workForShrinking; workLeft > 0 && !shrinker.isDone();) {
    const Trial trial(subject, shrinker.candidate());
    // A trial that faults at once still counts as a whole table, so that their number is bounded.
    const Value n = std::ssize(shrinker.candidate());
    const Value tableTerms = n * std::ssize(subject.recurrence.base.terms()) +
                             n * (n - 1) / 2 * std::ssize(subject.recurrence.step.terms());
    workLeft -= std::max(trial.work, tableTerms);
    shrinker.take(trial.misses(measure));
  }
  return shrinker.row();
}

bool hasLoop(const Recurrence& recurrence) {
  return recurrence.triesEverySplit() || std::ranges::any_of(recurrence.base.terms(), isLoop);
}

/// Tries ever longer rows, until one misses both measures.
class Examiner {
 public:
  explicit Examiner(const Subject& subject)
      : subject_(subject),
        hasLoop_(hasLoop(subject.recurrence) ||
                 (subject.reference != nullptr && hasLoop(subject.reference->recurrence))) {}

  Judgement judgement() {
    const int longest = hasLoop_ ? longestTrialWithLoop : longestTrial;
    for (int length = 1; length <= longest && notEither_.empty(); ++length) tryRowsOf(length);

    Judgement judgement;
    judgement.rowsChecked = rowsChecked_;
    if (!notEither_.empty()) {
      judgement.nearest = nearestMeasure(subject_);
      judgement.counterexample = shrunk(subject_, notEither_, std::nullopt);
    } else if (!notGap_.empty() && !notTotal_.empty()) {
      judgement.nearest = nearestMeasure(subject_);
      const Row& row = judgement.nearest == Measure::Gap ? notGap_ : notTotal_;
      judgement.counterexample = shrunk(subject_, row, judgement.nearest);
    } else if (hasTriedStep_) {
      judgement.computes = judgement.nearest = notGap_.empty() ? Measure::Gap : Measure::Total;
    }
    return judgement;
  }

 private:
  /// Against an oracle and without a loop, the limit on a text's length bounds the work.
  bool isWorkSpent() const {
    return work_ > workForTrials && (hasLoop_ || subject_.reference != nullptr);
  }

  void tryRowsOf(int length) {
    const std::vector<Row> rows = subject_.items.rowsOf(length + subject_.extraNumbers());
    const std::size_t stride = rows.size() / sureTrialsPerLength + 1;
    for (std::size_t place = 0; place < rows.size() && notEither_.empty(); ++place) {
      const bool isSure = length <= longestSureTrial && place % stride == 0;
      if (isSure || !isWorkSpent()) tryRow(rows[place], length);
    }
  }

  void tryRow(const Row& row, int length) {
    const Trial trial(subject_, row);
    work_ += trial.work;
    if (!trial.right) return;
    ++rowsChecked_;
    hasTriedStep_ = length > 1;
    if (trial.misses()) notEither_ = row;
    if (notGap_.empty() && trial.misses(Measure::Gap)) notGap_ = row;
    if (notTotal_.empty() && trial.misses(Measure::Total)) notTotal_ = row;
  }

  const Subject& subject_;
  bool hasLoop_;
  Value work_ = 0;
  int rowsChecked_ = 0;
  bool hasTriedStep_ = false;
  // The first rows on which the recurrence did not end in each.
  Row notGap_;
  Row notTotal_;
  Row notEither_;
};

}  // namespace

Judgement judge(const Recurrence& recurrence, Oracle solve) {
  return Examiner({recurrence, solve}).judgement();
}

Judgement judge(const Recurrence& recurrence, const Reference& reference) {
  assert(recurrence.signature().input == reference.recurrence.signature().input);
  return Examiner({recurrence, nullptr, &reference, {reference, recurrence}}).judgement();
}

}  // namespace coinline
