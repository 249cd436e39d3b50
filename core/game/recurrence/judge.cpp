#include "judge.h"

#include <cstdlib>
#include <utility>

#include "methods.h"
#include "trial_rows.h"

namespace coinline {
namespace {

/// What a recurrence ends in on one row, beside the truth.
struct Trial {
  std::optional<Coin> value;
  Score score;

  Trial(const Recurrence& recurrence, Coins coins) : score(*solve(coins)) {
    const Filling filling = fill(recurrence, coins);
    if (!filling.fault) value = filling.table.whole();
  }

  /// Without a measure, whether it misses both.
  bool misses(std::optional<Measure> measure = {}) const {
    if (measure != Measure::Total && value == score.gap()) return false;
    return measure == Measure::Gap || value != score.first;
  }
};

/// 1 if the value is within `slack` of the total, -1 if of the gap, and otherwise 0.
int leaningOf(const Trial& trial, Coin slack) {
  if (!trial.value) return 0;
  if (std::abs(*trial.value - trial.score.first) <= slack) return 1;
  return std::abs(*trial.value - trial.score.gap()) <= slack ? -1 : 0;
}

/// Being exactly right counts double. Failing that, large and similar coins put the gap and the
/// total far apart, and a slip stays near the one that was meant.
Measure nearestMeasure(const Recurrence& recurrence) {
  int leaning = 0;
  for (int seed = 0; seed < 24; ++seed) {
    Row row = randomRow(2 + seed % 8, seed);
    leaning += 2 * leaningOf(Trial(recurrence, row), 0);
    for (Coin& coin : row) coin += 100;
    const Trial lifted(recurrence, row);
    leaning += leaningOf(lifted, lifted.score.second / 3);
  }
  return leaning > 0 ? Measure::Total : Measure::Gap;
}

/// Easiest to reckon with first: 1 to 9, 0, -1 to -9, then round numbers.
Row friendlyCoins() {
  Row coins;
  for (Coin coin = 1; coin <= 9; ++coin) coins.push_back(coin);
  for (Coin coin = 0; coin >= -9; --coin) coins.push_back(coin);
  for (Coin scale = 10; scale <= largestTrialCoin; scale *= 10) {
    for (const Coin digit : {1, 2, 5, -1, -2, -5}) coins.push_back(digit * scale);
  }
  return coins;
}

/// Makes a counterexample shorter and friendlier, for as long as it stays one.
class Shrinker {
 public:
  Shrinker(const Recurrence& recurrence, Row row, std::optional<Measure> measure)
      : recurrence_(recurrence), row_(std::move(row)), measure_(measure) {}

  Row shrunk() {
    // When only the length matters this saves simplifying a long row coin by coin.
    adopt(Row(row_.size(), 1));
    while (dropCoins() || simplifyCoins()) continue;
    return row_;
  }

 private:
  bool adopt(const Row& row) {
    if (termsLeft_ <= 0) return false;
    const auto n = static_cast<Coin>(row.size());
    termsLeft_ -= n * std::ssize(recurrence_.base.terms()) +
                  n * (n - 1) / 2 * std::ssize(recurrence_.step.terms());
    if (!Trial(recurrence_, row).misses(measure_)) return false;
    row_ = row;
    return true;
  }

  /// Two at once keep the parity, and who takes which coin.
  bool dropCoins() {
    for (const int count : {2, 1}) {
      for (int place = 0; count < std::ssize(row_) && place + count <= std::ssize(row_); ++place) {
        Row shorter = row_;
        shorter.erase(shorter.begin() + place, shorter.begin() + place + count);
        if (adopt(shorter)) return true;
      }
    }
    return false;
  }

  bool simplifyCoins() {
    const Row before = row_;
    const Row friendly = friendlyCoins();
    for (std::size_t place = 0; place < row_.size(); ++place) {
      Row simpler = row_;
      for (const Coin coin : friendly) {
        simpler[place] = coin;
        if (coin == row_[place] || adopt(simpler)) break;
      }
    }
    return row_ != before;
  }

  const Recurrence& recurrence_;
  Row row_;
  std::optional<Measure> measure_;
  /// Work is counted, not timed, so that the result is the same everywhere.
  Coin termsLeft_ = 3'000'000;
};

}  // namespace

Judgement judge(const Recurrence& recurrence) {
  Judgement judgement;
  Row notGap;
  Row notTotal;
  for (int length = 1; length <= longestTrial; ++length) {
    for (const Row& row : trialRows(length)) {
      const Trial trial(recurrence, row);
      ++judgement.rowsChecked;
      if (trial.misses()) {
        judgement.nearest = nearestMeasure(recurrence);
        judgement.counterexample = Shrinker(recurrence, row, std::nullopt).shrunk();
        return judgement;
      }
      if (notGap.empty() && trial.misses(Measure::Gap)) notGap = row;
      if (notTotal.empty() && trial.misses(Measure::Total)) notTotal = row;
    }
  }
  if (notGap.empty() || notTotal.empty()) {
    judgement.computes = judgement.nearest = notGap.empty() ? Measure::Gap : Measure::Total;
  } else {
    judgement.nearest = nearestMeasure(recurrence);
    const Row& row = judgement.nearest == Measure::Gap ? notGap : notTotal;
    judgement.counterexample = Shrinker(recurrence, row, judgement.nearest).shrunk();
  }
  return judgement;
}

}  // namespace coinline
