#include "recurrence/judge.h"

#include <gtest/gtest.h>

#include <set>

#include "problems/coins/coin_game.h"
#include "recurrence/trial_rows.h"
#include "recurrence_support.h"

namespace coinline {
namespace {

Judgement judged(const std::string& step, std::string_view base = "a[i]") {
  return judge(recurrenceOf(base, step), rightAnswersFor);
}

TEST(Judge, ChecksDistinctExactRows) {
  std::set<Row> rows;
  for (int length = 1; length <= longestTrial; ++length) {
    for (const Row& row : TrialItems().rowsOf(length)) {
      EXPECT_EQ(std::ssize(row), length);
      EXPECT_TRUE(staysExact(row));
      EXPECT_TRUE(rows.insert(row).second);
    }
  }
  EXPECT_EQ(judged(gapStep).rowsChecked, std::ssize(rows));
  EXPECT_GT(rows.size(), 1000U);
}

TEST(Judge, AcceptsRightRecurrencesInAnyDisguise) {
  const std::vector<std::pair<std::string, Measure>> cases{
      {gapStep, Measure::Gap},
      {"-min(dp[i+1][j] - a[i], dp[i][j-1] - a[j])", Measure::Gap},
      {"a[i] - dp[i+1][j] + max(0, a[j] - a[i] + dp[i+1][j] - dp[i][j-1])", Measure::Gap},
      {"max(sum(i, i) - dp[i+1][j], sum(i, j) - sum(i, j-1) - dp[i][j-1])", Measure::Gap},
      {"100 * " + gapStep + " - 99 * " + gapStep, Measure::Gap},
      {gapStep + " + n - len(a) + dp[j][i]", Measure::Gap},
      {totalStep, Measure::Total},
      {restStep, Measure::Total},
      {"max(a[i] + sum(i+1, j) - dp[i+1][j], a[j] + sum(a[i:j]) - dp[i][j-1])", Measure::Total},
  };
  for (const auto& [step, measure] : cases) {
    const Judgement judgement = judged(step);
    EXPECT_EQ(judgement.computes, measure) << step;
    EXPECT_EQ(judgement.nearest, measure) << step;
    EXPECT_TRUE(judgement.counterexample.empty()) << step;
  }
}

TEST(Judge, AsksOnlyForTheFinalValue) {
  // Every cell is off by the number of coins outside it.
  const std::string step = gapStep + " + 2 * (n - (j - i + 1)) + 1";
  EXPECT_EQ(judged(step, "a[i] + n - 1").computes, Measure::Gap);
}

TEST(Judge, GivesAShortFriendlyCounterexample) {
  struct Case {
    std::string step;
    Measure nearest;
    Row row;
    std::string base = "a[i]";
  };
  const std::vector<Case> cases{
      {gapStep, Measure::Gap, {1}, "0"},
      {restStep, Measure::Total, {1}, "0"},
      {gapStep, Measure::Gap, {-1}, "max(a[i], -a[i])"},
      {"max(a[i] + dp[i+1][j], a[j] + dp[i][j-1])", Measure::Gap, {1, 1}},
      {"min(a[i] - dp[i+1][j], a[j] - dp[i][j-1])", Measure::Gap, {1, 2}},
      {"max(a[i] - dp[i][j-1], a[j] - dp[i+1][j])", Measure::Gap, {1, 2}},
      {"a[i] - dp[i+1][j]", Measure::Gap, {1, 2}},
      {"sum(i, j) - max(dp[i+1][j], dp[i][j-1])", Measure::Total, {1, 3}},
      {"max(a[i] + dp[i+2][j], a[j] + dp[i][j-2])", Measure::Total, {2, 1, 2}},
      {"max(0, " + gapStep + ")", Measure::Gap, {1, 3, 1}},
      {"max(0, " + restStep + ")", Measure::Total, {-1, -2}},
      {"min(" + gapStep + ", 1000000)", Measure::Gap, {1, 2'000'000}},
      {"min(" + totalStep + ", 2147483647)", Measure::Total, {1, 5'000'000'000}},
      {"max(" + gapStep + ", -1e9)", Measure::Gap, {1, 2'000'000'000, 1}},
      {gapStep + " + max(0, j - i - 29) * 5", Measure::Gap, Row(31, 1)},
      {restStep + " + max(0, j - i - 4) * 1000", Measure::Total, Row(6, 1)},
      {"min(" + restStep + ", 100)", Measure::Total, {1, 200}},
      {"a[j + 1]", Measure::Gap, {1, 1}},
      {"dp[i][j]", Measure::Gap, {1, 1}},
  };
  for (const auto& [step, nearest, row, base] : cases) {
    const Judgement judgement = judged(step, base);
    EXPECT_FALSE(judgement.computes) << step;
    EXPECT_EQ(judgement.nearest, nearest) << step;
    EXPECT_EQ(judgement.counterexample, row) << step;
  }
}

TEST(Judge, CountsOverflowAsWrong) {
  const Recurrence recurrence = recurrenceOf("a[i] + 0 * (a[i] * a[i])", gapStep);
  const Row row = judge(recurrence, rightAnswersFor).counterexample;
  EXPECT_EQ(row, Row{100'000'000});
  EXPECT_TRUE(fill(recurrence, row).diagnostic);
}

TEST(Judge, RefusesAMixtureOfTheTwoMeasures) {
  // The total on two coins and the gap on more, so that no row is wrong for both.
  const Judgement judgement = judged(gapStep + " + max(0, 3 - n) * min(a[i], a[j])");
  EXPECT_FALSE(judgement.computes);
  EXPECT_EQ(judgement.nearest, Measure::Gap);
  EXPECT_EQ(judgement.counterexample, (Row{1, 1}));
}

}  // namespace
}  // namespace coinline
