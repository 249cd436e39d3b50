// A cell's candidates, the solution that they lead to, and their working.
#include <gtest/gtest.h>

#include <algorithm>

#include "textbook_recurrences.h"

namespace coinline {
namespace {

using namespace textbook;

const Row dimensions{30, 35, 15, 5, 10, 20, 25};

std::vector<Event> eventsOf(const WrittenRecurrence& written, const Row& row,
                            FillOrder order = FillOrder::ByLength) {
  std::vector<Event> events;
  fill(written.parsed(), row, {&events}, order);
  return events;
}

Working workingAt(const WrittenRecurrence& written, const Row& row, Interval cell,
                  FillOrder order = FillOrder::ByLength) {
  const Recurrence recurrence = written.parsed();
  return workingOf(recurrence, row, fill(recurrence, row, {}, order).table, cell, order);
}

std::vector<Interval> cellsOf(const std::vector<Event>& events) {
  std::vector<Interval> cells(events.size());
  std::ranges::transform(events, cells.begin(), &Event::cell);
  return cells;
}

std::vector<Interval> solutionCells(const WrittenRecurrence& written, const Row& row) {
  const Recurrence recurrence = written.parsed();
  return cellsOf(solutionOf(recurrence, row, fill(recurrence, row).table));
}

TEST(Candidates, AreTheRoundsOfALoop) {
  const std::vector<Candidate> candidates{{13000, {{{1, 1}, 0}, {{2, 4}, 2500}}, 0, 1},
                                          {7125, {{{1, 2}, 2625}, {{3, 4}, 1000}}, 0, 2},
                                          {11375, {{{1, 3}, 4375}, {{4, 4}, 0}}, 0, 3}};
  EXPECT_EQ(eventsOf(matrixChain, dimensions).at(17 - 1),
            (Event{EventKind::Choice, {1, 4}, 7125, 4, candidates, 1}));
}

TEST(Candidates, AreThoseOfTheOutermostChoiceOnTheBranchTaken) {
  // The two cells below hold 5 and 2.
  const Read first{{0, 0}, 5};
  const Read second{{1, 1}, 2};
  const std::vector<std::tuple<std::string, std::vector<Candidate>, int>> cases{
      {"min(dp[i][i], dp[j][j], 2)", {{5, {first}}, {2, {second}}, {2}}, 1},
      {"max(1, max(dp[j][j], dp[i][i]))", {{1}, {5, {second, first}}}, 1},
      {"0 if i > j else max(dp[i][i], dp[j][i])", {{5, {first}}, {0}}, 0},
      {"dp[i][i] - max(1, dp[j][j])", {{1, {first}}, {2, {first, second}}}, 1},
      {"max(1, dp[j][j]) * dp[i][i]", {{1, {first}}, {2, {second, first}}}, 1},
      {"max(1, dp[j][j]) + min(dp[i][i], 9)", {{7, {second, first}}}, 0},
      {"a[max(i, j)] + dp[i][i] + dp[i][i]", {{12, {first}}}, 0},
      {"max(3, max(dp[k][k] for k in range(i, j + 1)))",
       {{3}, {5, {first}, 0, 0}, {2, {second}, 0, 1}},
       1},
      {"max(3, min(dp[k][k] for k in range(i, j + 1)))", {{3}, {2, {first, second}}}, 0},
      {"max(k for k in range(i, j + 1) if dp[k][k] < 3)", {{1, {second}, 0, 1}}, 0},
  };
  for (const auto& [step, candidates, chosen] : cases) {
    const Event event = eventsOf({"a[i]", step}, {5, 2}).back();
    EXPECT_EQ(event.candidates, candidates) << step;
    EXPECT_EQ(event.chosen, chosen) << step;
  }
}

TEST(Candidates, AreNoneInABaseCase) {
  EXPECT_EQ(eventsOf(noNeighbours, {4}).back(), (Event{EventKind::Base, {0, 0}, 4, 1}));
}

TEST(Candidates, AreTheSameWhenAskedForLater) {
  for (const WrittenRecurrence& written : all) {
    const Recurrence recurrence = written.parsed();
    const Row row = randomRow(9, 3);
    std::vector<Event> events;
    const FilledTable filled = fill(recurrence, row, {&events});
    for (const Event& event : events)
      EXPECT_EQ(eventOf(recurrence, row, filled.table, event.cell), event) << written.step;
  }
}

TEST(Solution, FollowsTheChosenReadsDepthFirst) {
  EXPECT_EQ(
      solutionCells(matrixChain, dimensions),
      (std::vector<Interval>{
          {0, 5}, {0, 2}, {0, 0}, {1, 2}, {1, 1}, {2, 2}, {3, 5}, {3, 4}, {3, 3}, {4, 4}, {5, 5}}));
  EXPECT_EQ(solutionCells(noNeighbours, {2, 7, 9, 3, 1}),
            (std::vector<Interval>{{0, 4}, {0, 2}, {0, 0}}));
  EXPECT_EQ(solutionCells({"1", "dp[i + 1][j] + dp[i][j - 1]"}, {1, 1, 1}),
            (std::vector<Interval>{{0, 2}, {1, 2}, {2, 2}, {1, 1}, {0, 1}, {0, 0}}));
}

TEST(FromTheTop, ReadsUnfilledCellsAsZero) {
  const std::vector<Event> events = eventsOf(mergeStones, {1, 2, 3}, FillOrder::FromTheTop);
  EXPECT_EQ(cellsOf(events),
            (std::vector<Interval>{{0, 0}, {0, 1}, {0, 2}, {1, 1}, {1, 2}, {2, 2}}));
  EXPECT_EQ(events[2].value, 6);
  EXPECT_EQ(events[4].pass, 1);
  const Working working = workingAt(mergeStones, {1, 2, 3}, {0, 2}, FillOrder::FromTheTop);
  EXPECT_EQ(working.candidates.at(0).withValues, "0 + 0 + 6");
  EXPECT_EQ(working.candidates.at(1).withValues, "3 + 0 + 6");
}

TEST(FromTheTop, FillsALineFromItsAnswerOn) {
  const std::vector<Event> events = eventsOf(noNeighbours, {2, 7, 1}, FillOrder::FromTheTop);
  EXPECT_EQ(cellsOf(events), (std::vector<Interval>{{0, 2}, {0, 1}, {0, 0}}));
  EXPECT_EQ(events[0].pass, 3);
  EXPECT_EQ(workingAt(noNeighbours, {2, 7, 1}, {0, 2}, FillOrder::FromTheTop).withValues,
            "max(0, 0 + 1)");
}

TEST(FromTheTop, StillRefusesACellThatIsNotShorter) {
  const WrittenRecurrence written{"0", "dp[0][1] if i == 1 else 0"};
  const FilledTable filled = fill(written.parsed(), Row{1, 2, 3}, {}, FillOrder::FromTheTop);
  EXPECT_EQ(filled.diagnostic.value_or(ExpressionDiagnostic{}).error,
            ExpressionError::NotFilledYet);
  EXPECT_EQ(filled.cellsWritten, 4);
}

TEST(Working, FillsInEachSplit) {
  const Working working = workingAt(matrixChain, dimensions, {1, 4});
  EXPECT_EQ(working.candidates.at(1).withIndices, "dp[1][2] + dp[3][4] + a[1] * a[3] * a[5]");
  EXPECT_EQ(working.candidates.at(1).withValues, "2625 + 1000 + 35 * 5 * 20");
  EXPECT_EQ(working.withIndices, "min(13000, 7125, 11375)");
  EXPECT_EQ(working.withCandidates, "min(13000, 7125, 11375)");
  EXPECT_EQ(workingAt(matrixChain, dimensions, {0, 1}).withValues, "15750");
  EXPECT_EQ(workingAt(matrixChain, dimensions, {0, 5}).withCandidates,
            "min(36750, …, 15125, …, 26875)");
}

TEST(Working, KeepsTheArithmeticAroundTheCandidates) {
  const Working working =
      workingAt({"a[i]", "sum(i, j) + min(dp[i][i], dp[j][j] - 9)"}, {3, 4}, {0, 1});
  EXPECT_EQ(working.withValues, "7 + min(3, 4 - 9)");
  EXPECT_EQ(working.withCandidates, "7 + min(3, -5)");
}

TEST(Working, ShowsOnlyTheBranchTaken) {
  const Working same = workingAt(palindrome, rowOfText(U"aéa"), {0, 2});
  EXPECT_EQ(same.withIndices, "dp[1][1] + 2");
  EXPECT_EQ(same.withCandidates, "1 + 2");
  EXPECT_TRUE(same.conditions.at(0).second);

  const auto [condition, held] = workingAt(palindrome, rowOfText(U"aéa"), {0, 1}).conditions.at(0);
  EXPECT_EQ(condition.withIndices, "a[0] == a[1]");
  EXPECT_EQ(condition.withValues, "'a' == 'é'");
  EXPECT_FALSE(held);

  const Working burst = workingAt(balloons, {3, 1, 5}, {0, 1});
  EXPECT_EQ(burst.candidates.at(0).withIndices, "dp[0][-1] + dp[1][1] + 1 * a[0] * a[2]");
  EXPECT_TRUE(burst.conditions.empty());
}

TEST(Working, LeavesOutWhatAnAndDidNotNeed) {
  const WrittenRecurrence written{"0", "1 if i > 0 and a[i - 1] > 2 else 0"};
  EXPECT_EQ(workingAt(written, {3, 1, 5}, {0, 1}).conditions.at(0).first.withValues, "0 > 0");
  EXPECT_EQ(workingAt(written, {3, 1, 5}, {1, 2}).conditions.at(0).first.withValues,
            "1 > 0 and 3 > 2");
}

TEST(Working, GivesALineOneIndex) {
  EXPECT_EQ(workingAt(takeOneOrTwo, {1, 2, 4}, {0, 2}).withIndices,
            "max(a[0] - dp[1], a[0] + a[1] - dp[2])");
  EXPECT_EQ(workingAt(noNeighbours, {1, 2, 4}, {0, 1}).withIndices, "max(dp[0], dp[-1] + a[1])");
}

}  // namespace
}  // namespace coinline
