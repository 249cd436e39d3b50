#include "trace.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "mistakes.h"
#include "rows.h"

namespace coinline {
namespace {

Trace traced(Row row, const Method& method, Variant variant = {}) {
  return Trace(std::make_shared<const Row>(std::move(row)), {&method, variant});
}

Trace broken(Row row, Mistake mistake) {
  return traced(std::move(row), methodOf(mistake), {.mistake = mistake});
}

using Cells = std::vector<Interval>;

Cells cellsOf(const Trace& trace) {
  Cells cells(trace.events().size());
  std::ranges::transform(trace.events(), cells.begin(), &Event::cell);
  return cells;
}

Cost costOf(const Method& method, int count) {
  const Trace trace = traced(randomRow(count, 1), method);
  return trace.costAt(trace.lastStep());
}

TEST(Trace, RecordsTheWalkthrough) {
  const Trace trace = traced({1, 5, 2}, gapMethod);
  EXPECT_EQ(cellsOf(trace), (Cells{{0, 0}, {1, 1}, {2, 2}, {0, 1}, {1, 2}, {0, 2}}));
  const Row values{1, 5, 2, 4, 3, -2};
  const std::vector<std::optional<Candidates>> candidates{
      {}, {}, {}, Candidates{-4, 4}, Candidates{3, -3}, Candidates{-2, -2}};
  EXPECT_TRUE(std::ranges::equal(trace.events(), values, {}, &Event::value));
  EXPECT_TRUE(std::ranges::equal(trace.events(), candidates, {}, &Event::candidates));
}

TEST(Trace, EachMethodGoesInItsOwnOrder) {
  const Row row{1, 5, 2};
  const Cells byRows{{2, 2}, {1, 1}, {1, 2}, {0, 0}, {0, 1}, {0, 2}};
  EXPECT_EQ(cellsOf(traced(row, inPlaceMethod)),
            (Cells{{0, 0}, {1, 1}, {2, 2}, {1, 2}, {0, 1}, {0, 2}}));
  EXPECT_EQ(cellsOf(traced(row, gapMethod, {Order::Rows})), byRows);
  EXPECT_EQ(cellsOf(traced(row, totalMethod, {Order::Rows})), byRows);
  EXPECT_EQ(cellsOf(traced(row, memoMethod)),
            (Cells{{0, 2}, {2, 2}, {1, 1}, {0, 0}, {1, 1}, {0, 2}}));
  EXPECT_EQ(
      cellsOf(traced(row, treeMethod)),
      (Cells{{0, 2}, {1, 2}, {2, 2}, {1, 1}, {1, 2}, {0, 1}, {1, 1}, {0, 0}, {0, 1}, {0, 2}}));
  EXPECT_EQ(cellsOf(traced(row, linearMethod)), (Cells{{0, 0}, {1, 1}, {2, 2}, {0, 2}, {0, 2}}));
}

TEST(Trace, EveryRunEndsInItsOwnValueAndItsOwnJudgesTest) {
  for (const Row& row : allRows(5, {-1, 0, 2})) {
    const Score right = bruteForce(row);
    for (const Method* method : methods()) {
      for (const Order order : {Order::Diagonal, Order::Rows}) {
        const Trace trace = traced(row, *method, {order});
        const bool isTotal = method->measure == Measure::Total;
        ASSERT_EQ(trace.value(), isTotal ? right.first : right.gap());
        ASSERT_EQ(trace.events().back().value, trace.value());
        ASSERT_EQ(trace.verdict(), isTotal ? right.firstWillWin() : right.predictTheWinner());
      }
    }
  }
}

TEST(Trace, MemoLeavesACheckerboardAndRemembersZeros) {
  const Trace trace = traced(Row(7, 0), memoMethod);
  for (int i = 0; i < 7; ++i) {
    for (int j = i; j < 7; ++j)
      EXPECT_EQ(trace.stepOf({i, j}, trace.lastStep()).has_value(), (j - i) % 2 == 0);
  }
  EXPECT_EQ(trace.costAt(trace.lastStep()).calls, 37);
}

TEST(Trace, FusionLeavesAValley) {
  std::mt19937_64 chance(10);
  for (int trial = 0; trial < 100; ++trial) {
    const Trace trace = traced(seededRow(chance, 12, -4, 4), linearMethod);
    Row taken;
    for (const Event& event : trace.events()) {
      if (event.deed == Deed::Take) taken.push_back(event.candidates.value_or(Candidates{}).best());
    }
    EXPECT_TRUE(std::ranges::is_sorted(taken, std::greater{}));
  }
}

TEST(Cost, MatchesTheFormulas) {
  for (int n = 1; n <= 12; ++n) {
    const Step h = (n + 1) / 2;
    const int table = n * (n + 1) / 2;
    EXPECT_EQ(costOf(gapMethod, n), (Cost{0, table, table, table}));
    EXPECT_EQ(costOf(totalMethod, n), (Cost{0, table, table, table}));
    EXPECT_EQ(costOf(inPlaceMethod, n), (Cost{0, table, n, n}));
    EXPECT_EQ(costOf(memoMethod, n), (Cost{4 * (h - 1) * (h - 1) + 1, h * h, h * h, h * h}));
    EXPECT_EQ(costOf(treeMethod, n), (Cost{(1 << n) - 1, 0, 0, n}));
  }
  EXPECT_EQ(costOf(gapMethod, 20).cells, 210);
  EXPECT_EQ(costOf(memoMethod, 20).calls, 325);
  EXPECT_EQ(costOf(memoMethod, 20).cells, 100);
  EXPECT_EQ(treeMethod.work(20), 1'048'575);
}

TEST(Cost, ThePlotShowsWhatRunsReallyTake) {
  for (const Method* method : methods()) {
    for (int n = 1; n <= 12; ++n) {
      // Equal coins fuse at every chance, which is the linear method's worst case.
      const Trace trace = traced(Row(n, 1), *method);
      const Cost cost = trace.costAt(trace.lastStep());
      EXPECT_EQ(std::max(cost.calls, cost.cells), method->work(n)) << method->name << n;
    }
  }
}

TEST(Mistakes, ComputeTheirWorkedValues) {
  const Coin billion = 1'000'000'000;
  const std::vector<std::tuple<Mistake, Row, Coin, Coin, bool>> worked{
      {Mistake::RawScore, {1, 3, 1}, -1, 5, true},
      {Mistake::FillOrder, {1, 3, 1}, -1, 1, true},
      {Mistake::Tie, {1, 1}, 0, 0, false},
      {Mistake::Overwrite, {1, 1, 3, 1, 1}, -1, 2, true},
      {Mistake::NoBase, {1, 5, 2, 4, 6}, 0, -1, false},
      {Mistake::Overflow, {billion, 1, billion, 1, billion, 1}, 2'999'999'997, 999'999'999, true}};
  for (const auto& [mistake, row, rightGap, value, verdict] : worked) {
    const Trace trace = broken(row, mistake);
    EXPECT_EQ(std::tuple(trace.rightScore().gap(), trace.value(), trace.verdict()),
              std::tuple(rightGap, value, verdict));
    EXPECT_TRUE(trace.endsWrong());
  }
}

TEST(Mistakes, TheFirstWrongStepIsTheFirstThatDiffers) {
  EXPECT_EQ(broken({1, 3, 1}, Mistake::RawScore).firstWrongStep(), 4);
  EXPECT_EQ(broken({0, 0, 4}, Mistake::NoBase).firstWrongStep(), 3);
  EXPECT_EQ(broken({1, 1}, Mistake::Tie).firstWrongStep(), 4);
  EXPECT_FALSE(broken({1, 5, 2}, Mistake::Overflow).firstWrongStep());
}

TEST(Mistakes, CounterexamplesAreWrongAndNoShorterRowIs) {
  for (std::size_t index = 1; index < mistakeNames.size(); ++index) {
    const auto mistake = static_cast<Mistake>(index);
    const Row found = shortestCounterexample(mistake);
    ASSERT_FALSE(found.empty());
    EXPECT_TRUE(broken(found, mistake).endsWrong()) << mistakeNames[index];
    for (const Row& row : allRows(found.size() - 1, {INT32_MIN, -5, -1, 0, 1, 2, 7, INT32_MAX})) {
      EXPECT_FALSE(broken(row, mistake).endsWrong()) << mistakeNames[index] << joinCoins(row, ",");
    }
  }
}

}  // namespace
}  // namespace coinline
