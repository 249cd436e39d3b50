#include <gtest/gtest.h>

#include "problems/coins/methods/methods.h"
#include "recurrence_support.h"
#include "rows.h"

namespace coinline {
namespace {

TEST(Recurrence, FillsEveryCellAsBruteForceDoes) {
  const Row row{3, -9, 0, 4, 4, 12, -1};
  const FilledTable gap = fill(recurrenceOf("a[j]", gapStep), row);
  const FilledTable total = fill(recurrenceOf("a[i]", totalStep), row);
  const FilledTable rest = fill(recurrenceOf("sum(i, j)", restStep), row);
  EXPECT_EQ(gap.cellsWritten, 28);
  for (int i = 0; i < 7; ++i) {
    for (int j = i; j < 7; ++j) {
      const Interval cell{i, j};
      const Score score = bruteForce(Coins(row).subspan(i, cell.length()));
      EXPECT_EQ(gap.table[cell], score.gap());
      EXPECT_EQ(total.table[cell], score.first);
      EXPECT_EQ(rest.table[cell], score.first);
    }
  }
}

TEST(Recurrence, FillsTheLongestRow) {
  const Row row = randomRow(200, 1);
  EXPECT_EQ(fill(recurrenceOf("a[i]", gapStep), row).table.whole(), solve(row)->gap());
}

TEST(Recurrence, ReadsEmptyIntervalsAsZero) {
  const auto empty = recurrenceOf("dp[0][-1] + dp[n][n-1] + dp[1e15][0] + sum(n, j) + 7", "0");
  EXPECT_EQ(fill(empty, Row{5}).table.whole(), 7);
}

TEST(Recurrence, StopsAtTheFirstFault) {
  struct Case {
    std::string step;
    ExpressionError error;
    std::string token;
    int written;
    Interval cell;
    std::array<Coin, 2> read;
  };
  const std::vector<Case> cases{
      {"1 + a[j+1]", ExpressionError::OutsideRow, "a[j+1]", 4, {1, 2}, {3, 3}},
      {"a[-1]", ExpressionError::OutsideRow, "a[-1]", 3, {0, 1}, {-1, -1}},
      {"a[4294967296]",
       ExpressionError::OutsideRow,
       "a[4294967296]",
       3,
       {0, 1},
       {1LL << 32, 1LL << 32}},
      {"sum(i, n)", ExpressionError::OutsideRow, "sum(i, n)", 3, {0, 1}, {0, 3}},
      {"dp[i-1][j]", ExpressionError::OutsideTable, "dp[i-1][j]", 3, {0, 1}, {-1, 1}},
      {"dp[i][j]", ExpressionError::NotFilledYet, "dp[i][j]", 3, {0, 1}, {0, 1}},
      {"dp[0][i]", ExpressionError::NotFilledYet, "dp[0][i]", 4, {1, 2}, {0, 1}},
      {"0 + 1e15 * 1e15", ExpressionError::Overflow, "1e15 * 1e15", 3, {0, 1}, {}},
      {"9007199254740990 + j", ExpressionError::Overflow, "9007199254740990 + j", 4, {1, 2}, {}},
      {"-9007199254740990 - j", ExpressionError::Overflow, "-9007199254740990 - j", 4, {1, 2}, {}},
  };
  for (const auto& [step, error, token, written, cell, read] : cases) {
    const FilledTable filled = fill(recurrenceOf("a[i]", step), Row{1, 5, 2});
    const std::size_t start = step.find(token);
    EXPECT_EQ(filled.diagnostic,
              (ExpressionDiagnostic{error, Clause::Recurrence, start, token.size(), start + 1,
                                    token, "", cell, read}))
        << step;
    EXPECT_EQ(filled.cellsWritten, written) << step;
  }
}

TEST(Recurrence, BlamesTheBaseForItsOwnFault) {
  const FilledTable filled = fill(recurrenceOf("dp[i][i]", gapStep), Row{1, 2});
  EXPECT_EQ(filled.cellsWritten, 0);
  EXPECT_EQ(filled.diagnostic, (ExpressionDiagnostic{ExpressionError::NotFilledYet, Clause::Base, 0,
                                                     8, 1, "dp[i][i]"}));
}

Working working(const std::string& step, const Row& row, Interval cell) {
  const Recurrence recurrence = recurrenceOf("a[i]", step);
  return workingOf(recurrence, row, fill(recurrence, row).table, cell);
}

TEST(Working, ShowsTheWalkthrough) {
  const Working last = working(gapStep, {1, 5, 2}, {0, 2});
  EXPECT_EQ(last.reads, (std::vector<Read>{{{1, 2}, 3}, {{0, 1}, 4}}));
  EXPECT_EQ(last.withIndices, "max(a[0] - dp[1][2], a[2] - dp[0][1])");
  EXPECT_EQ(last.withValues, "max(1 - 3, 2 - 4)");
  EXPECT_EQ(working(gapStep, {1, 5, 2}, {1, 1}).withIndices, "a[1]");
}

TEST(Working, BracketsNegativeOperands) {
  EXPECT_EQ(working(gapStep, {-1, 5}, {0, 1}).withValues, "max(-1 - 5, 5 - (-1))");
  EXPECT_EQ(working("a[i] * a[i]", {-1, 5}, {0, 1}).withValues, "(-1) * (-1)");
  EXPECT_EQ(working("max(-a[i], a[i])", {-1, 5}, {0, 1}).withValues, "max(-(-1), -1)");
}

TEST(Working, ListsEachCellOnceAndNoEmptyOne) {
  EXPECT_EQ(working(totalStep, {1, 5, 2}, {0, 2}).reads,
            (std::vector<Read>{{{2, 2}, 2}, {{1, 1}, 5}, {{0, 0}, 1}}));
  const Working pair = working("sum(i, j) * (n - j) + dp[i][j - 2]", {1, 5, 2}, {0, 1});
  EXPECT_TRUE(pair.reads.empty());
  EXPECT_EQ(pair.withIndices, "sum(0, 1) * (3 - 1) + dp[0][-1]");
  EXPECT_EQ(pair.withValues, "6 * (3 - 1) + 0");
}

TEST(Working, IsEmptyForACellThatFaults) {
  EXPECT_EQ(working("a[n]", {1, 2}, {0, 1}).withValues, "");
}

}  // namespace
}  // namespace coinline
