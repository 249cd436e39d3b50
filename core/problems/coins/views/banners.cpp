// What stands above the picture of a mistake, or of a student's recurrence.
#include "problems/coins/views/method_views.h"

namespace coinline {
namespace {

constexpr std::size_t roomForRow = 60;

std::string refutation(const Run& run, const Judgement& judgement) {
  const Row& row = judgement.counterexample;
  const std::string coins = abridged(row, roomForRow);
  const FilledTable filled = fill(run.options.recurrence->recurrence, row);
  if (filled.diagnostic) return format(tr("It cannot fill the table of [{0}]."), coins);
  const Coin value = filled.table.whole();
  const Score right = *solve(row);
  if (value != right.gap() && value != right.first)
    return format(
        tr("On [{0}] it gives {1}, but the lead is {2} and the first player's total is {3}."),
        coins, value, right.gap(), right.first);
  return judgement.nearest == Measure::Gap
             ? format(tr("It mostly gives the lead, but on [{0}] it gives {1}, not {2}."), coins,
                      value, right.gap())
             : format(tr("It mostly gives the first player's total, but on [{0}] it gives {1}, not "
                         "{2}."),
                      coins, value, right.first);
}

std::string outcomeOfMistake(const Run& run) {
  const Score right = scoreOf(run.right);
  const Phrase onThisRow =
      run.verdict.endsWrong
          ? tr("It computes {0} and returns {1}. The right answer is {2} and {3}.")
          : tr("This row happens to hide it: {0} and {1} are right all the same.");
  return format(onThisRow, run.value, truth(run.returned), right.gap(),
                truth(right.predictTheWinner()));
}

}  // namespace

std::optional<Banner> coinBanner(const Run& run) {
  return bannerFrom(run, {tr("Right: this computes the lead"), refutation, outcomeOfMistake});
}

}  // namespace coinline
