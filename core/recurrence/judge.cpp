#include "recurrence/judge.h"

#include <cstdlib>

namespace coinline {
namespace {

struct Subject {
  const Recurrence& recurrence;
  Oracle solve;
};

/// What a recurrence ends in on one row, beside the truth.
struct Trial {
  std::optional<Value> value;
  RightAnswers right;

  Trial(Subject subject, Values items) : right(subject.solve(items)) {
    const FilledTable filled = fill(subject.recurrence, items);
    if (!filled.diagnostic) value = filled.table.whole();
  }

  /// Without a measure, whether it misses both.
  bool misses(std::optional<Measure> measure = {}) const {
    if (measure != Measure::Total && value == right.gap) return false;
    return measure == Measure::Gap || value != right.total;
  }
};

/// 1 if the value is within `slack` of the total, -1 if of the gap, and otherwise 0.
int leaningOf(const Trial& trial, Value slack) {
  if (!trial.value) return 0;
  if (std::abs(*trial.value - trial.right.total) <= slack) return 1;
  return std::abs(*trial.value - trial.right.gap) <= slack ? -1 : 0;
}

/// Being exactly right counts double. Failing that, large and similar items put the gap and the
/// total far apart, and a small error stays near the one that was meant.
Measure nearestMeasure(Subject subject) {
  int leaning = 0;
  for (int seed = 0; seed < 24; ++seed) {
    Row row = randomRow(2 + seed % 8, seed);
    leaning += 2 * leaningOf(Trial(subject, row), 0);
    for (Value& item : row) item += 100;
    const Trial lifted(subject, row);
    leaning += leaningOf(lifted, (lifted.right.total - lifted.right.gap) / 3);
  }
  return leaning > 0 ? Measure::Total : Measure::Gap;
}

/// Easiest to reckon with first: 1 to 9, 0, -1 to -9, then round numbers.
Row friendlyItems() {
  Row items;
  for (Value item = 1; item <= 9; ++item) items.push_back(item);
  for (Value item = 0; item >= -9; --item) items.push_back(item);
  for (Value scale = 10; scale <= largestTrialItem; scale *= 10) {
    for (const Value digit : {1, 2, 5, -1, -2, -5}) items.push_back(digit * scale);
  }
  return items;
}

/// Makes a counterexample shorter and friendlier, for as long as it stays one.
class Shrinker {
 public:
  Shrinker(Subject subject, Row row, std::optional<Measure> measure)
      : subject_(subject), row_(std::move(row)), measure_(measure) {}

  Row shrunk() {
    // When only the length matters this saves simplifying a long row item by item.
    adopt(Row(row_.size(), 1));
    while (dropItems() || simplifyItems()) continue;
    return row_;
  }

 private:
  bool adopt(const Row& row) {
    if (termsLeft_ <= 0) return false;
    const auto n = static_cast<Value>(row.size());
    termsLeft_ -= n * std::ssize(subject_.recurrence.base.terms()) +
                  n * (n - 1) / 2 * std::ssize(subject_.recurrence.step.terms());
    if (!Trial(subject_, row).misses(measure_)) return false;
    row_ = row;
    return true;
  }

  /// Two at once keep the parity, and who takes which item.
  bool dropItems() {
    for (const int count : {2, 1}) {
      for (int place = 0; count < std::ssize(row_) && place + count <= std::ssize(row_); ++place) {
        Row shorter = row_;
        shorter.erase(shorter.begin() + place, shorter.begin() + place + count);
        if (adopt(shorter)) return true;
      }
    }
    return false;
  }

  bool simplifyItems() {
    const Row before = row_;
    const Row friendly = friendlyItems();
    for (std::size_t place = 0; place < row_.size(); ++place) {
      Row simpler = row_;
      for (const Value item : friendly) {
        simpler[place] = item;
        if (item == row_[place] || adopt(simpler)) break;
      }
    }
    return row_ != before;
  }

  Subject subject_;
  Row row_;
  std::optional<Measure> measure_;
  /// Work is counted, not timed, so that the result is the same everywhere.
  Value termsLeft_ = 3'000'000;
};

}  // namespace

Judgement judge(const Recurrence& recurrence, Oracle solve) {
  const Subject subject{recurrence, solve};
  Judgement judgement;
  Row notGap;
  Row notTotal;
  for (int length = 1; length <= longestTrial; ++length) {
    for (const Row& row : trialRows(length)) {
      const Trial trial(subject, row);
      ++judgement.rowsChecked;
      if (trial.misses()) {
        judgement.nearest = nearestMeasure(subject);
        judgement.counterexample = Shrinker(subject, row, std::nullopt).shrunk();
        return judgement;
      }
      if (notGap.empty() && trial.misses(Measure::Gap)) notGap = row;
      if (notTotal.empty() && trial.misses(Measure::Total)) notTotal = row;
    }
  }
  if (notGap.empty() || notTotal.empty()) {
    judgement.computes = judgement.nearest = notGap.empty() ? Measure::Gap : Measure::Total;
  } else {
    judgement.nearest = nearestMeasure(subject);
    const Row& row = judgement.nearest == Measure::Gap ? notGap : notTotal;
    judgement.counterexample = Shrinker(subject, row, judgement.nearest).shrunk();
  }
  return judgement;
}

}  // namespace coinline
