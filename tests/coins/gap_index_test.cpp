#include <gtest/gtest.h>

#include <climits>
#include <cstdlib>
#include <numeric>

#include "input/reader.h"
#include "problems/coins/map/table_sampler.h"
#include "problems/coins/methods/gap.h"
#include "problems/coins/methods/methods.h"
#include "rows.h"

namespace coinline {
namespace {

struct Shape {
  std::string_view name;
  Row row;
};

/// Random rows first, then those whose fused forms stay long or are full of ties.
std::vector<Shape> shapesOf(int count) {
  std::mt19937_64 chance(count);
  std::vector<Shape> shapes;
  const auto add = [&](std::string_view name, const std::function<Coin(Coin)>& coinAt) {
    Row row(count);
    for (int k = 0; k < count; ++k) row[k] = coinAt(k);
    shapes.push_back({name, row});
  };
  const auto upTo = [&](Coin most) { return static_cast<Coin>(chance() % (most + 1)); };
  const Coin n = count;
  const Coin huge = (exactLimit - 1) / n;
  const Coin tooth = n / 7 + 2;
  add("random", [&](Coin) { return 1 + upTo(19); });
  add("wide", [&](Coin) { return upTo(2 * huge) - huge; });
  add("extremes", [&](Coin) { return upTo(1) == 0 ? huge : -huge; });
  add("rising", [&](Coin k) { return k - n / 2; });
  add("falling", [&](Coin k) { return n - k; });
  add("stairs", [&](Coin k) { return k / 3; });
  add("constant", [&](Coin) { return -7; });
  add("alternating", [&](Coin k) { return k % 2 == 0 ? huge : -huge; });
  add("mountain", [&](Coin k) { return -std::abs(2 * k - n); });
  add("valley", [&](Coin k) { return std::abs(2 * k - n); });
  add("lopsided valley", [&](Coin k) { return std::max(n - 9 * k, k); });
  add("uneven valley", [&](Coin k) { return 50 * std::abs(2 * k - n) + upTo(99); });
  add("noisy valley", [&](Coin k) { return std::abs(2 * k - n) + upTo(9); });
  add("saw", [&](Coin k) { return k % tooth; });
  add("valleys", [&](Coin k) { return 50 * std::abs(k % tooth * 2 - tooth) + upTo(99); });
  add("slope and saw", [&](Coin k) { return k < n / 2 ? n / 2 - k : k % tooth * 3; });
  return shapes;
}

std::shared_ptr<const GapIndex> indexOf(const Row& row) {
  return std::make_shared<const GapIndex>(std::make_shared<const Row>(row));
}

Interval cellOf(const Lattice& lattice, int row, int column) {
  return {lattice.firstRow + row * lattice.stride, lattice.firstColumn + column * lattice.stride};
}

Coin solved(Coins coins, Interval cell) {
  return linearMethod.solve(coins.subspan(cell.i, cell.length()));
}

/// Returns how many calls it took.
int complete(TableSampler& sampler, std::size_t effort) {
  int calls = 0;
  for (; !sampler.isDone(); ++calls) sampler.advance(effort);
  return calls;
}

testing::AssertionResult matchesTable(const Row& row) {
  const GapTable dp = gapTableOf(row);
  const auto index = indexOf(row);
  for (int i = 0; i < dp.count(); ++i) {
    for (int j = i; j < dp.count(); ++j) {
      if (index->gapOf({i, j}) != dp[{i, j}]) return testing::AssertionFailure() << i << "," << j;
    }
  }
  return testing::AssertionSuccess();
}

/// An unfinished sampler may lack a value, but may not hold a wrong one.
testing::AssertionResult matchesTable(const TableSampler& sampler, const GapTable& dp) {
  const Lattice& lattice = sampler.lattice();
  for (int row = 0; row < lattice.rows; ++row) {
    for (int column = 0; column < lattice.columns; ++column) {
      const Interval cell = cellOf(lattice, row, column);
      const bool exists = cell.i >= 0 && cell.i <= cell.j && cell.j < dp.count();
      const std::optional<Coin> gap = sampler.at(row, column);
      const bool isRight = gap ? exists && *gap == dp[cell] : !exists || !sampler.isDone();
      if (!isRight) return testing::AssertionFailure() << cell.i << "," << cell.j;
    }
  }
  return testing::AssertionSuccess();
}

TEST(GapIndex, AgreesWithTheTableOnAllTinyRows) {
  for (const Row& row : allRows(6, {-1, 0, 1, 3}))
    ASSERT_TRUE(matchesTable(row)) << joinValues(row, ",");
}

TEST(GapIndex, AgreesWithTheTableOnRowsFullOfTies) {
  std::mt19937_64 chance(1);
  for (int trial = 0; trial < 90; ++trial) {
    const Row row = seededRow(chance, 40, 0, 1 + trial % 3);
    ASSERT_TRUE(matchesTable(row)) << joinValues(row, ",");
  }
}

TEST(GapIndex, AgreesWithTheTableOnEveryShape) {
  for (const int count : {1, 2, 3, 16, 33, 131}) {
    for (const auto& [name, row] : shapesOf(count))
      EXPECT_TRUE(matchesTable(row)) << name << " of " << count;
  }
}

TEST(GapIndex, IsExactAtTheLimit) {
  const Coin half = exactLimit / 2;
  for (const Row& row : {Row{exactLimit - 1}, Row{0, 1 - exactLimit, 0}, Row{half, 1 - half}}) {
    EXPECT_TRUE(matchesTable(row));
    TableSampler sampler(indexOf(row), {.rows = 3, .columns = 3});
    complete(sampler, 100);
    EXPECT_TRUE(matchesTable(sampler, gapTableOf(row)));
  }
}

TEST(GapIndex, AgreesWithTheLinearMethodOnAMillionCoins) {
  const Row row = randomRow(1'000'000, 1);
  const auto index = indexOf(row);
  EXPECT_TRUE(std::ranges::equal(index->coins(), row));
  for (const Interval cell : {Interval{0, 999'999}, {499'000, 520'000}, {999'999, 999'999}})
    EXPECT_EQ(index->gapOf(cell), solved(row, cell));
}

TEST(TableSampler, AgreesWithTheTableWhereverTheLatticeLies) {
  const std::vector<Lattice> lattices{
      {10, 250, 1, 20, 30}, {140, 130, 1, 25, 25}, {-5, 290, 1, 15, 15}, {290, 285, 1, 20, 20},
      {-4, -6, 1, 12, 12},  {7, 100, 1, 1, 40},    {7, 200, 1, 40, 1},   {200, 10, 1, 5, 5},
      {0, 0, 13, 24, 24},   {3, 220, 2, 16, 21},   {-30, -9, 40, 11, 9}, {0, 299, 1000, 3, 3}};
  for (const auto& [name, row] : shapesOf(300)) {
    const GapTable dp = gapTableOf(row);
    const auto index = indexOf(row);
    for (const Lattice& lattice : lattices) {
      TableSampler sampler(index, lattice);
      EXPECT_EQ(sampler.lattice(), lattice);
      complete(sampler, 500);
      EXPECT_TRUE(matchesTable(sampler, dp)) << name;
    }
  }
}

TEST(TableSampler, TakesTurnsWithAnotherInTinySteps) {
  for (const auto& [name, row] : shapesOf(150)) {
    const GapTable dp = gapTableOf(row);
    const auto index = indexOf(row);
    std::array samplers{TableSampler(index, {2, 140, 1, 4, 5}),
                        TableSampler(index, {0, 30, 29, 5, 5})};
    for (std::size_t turn = 0; !samplers[0].isDone() || !samplers[1].isDone(); ++turn) {
      TableSampler& sampler = samplers[turn % 2];
      const float before = sampler.progress();
      sampler.advance(turn % 3);
      ASSERT_GE(sampler.progress(), before);
      ASSERT_EQ(sampler.progress() == 1, sampler.isDone());
      ASSERT_TRUE(matchesTable(sampler, dp)) << name;
    }
  }
}

TEST(TableSampler, FinishesOnNoEffortAtAllOrOnTheMost) {
  const Row row = randomRow(50, 1);
  for (const std::size_t effort : {std::size_t{0}, SIZE_MAX}) {
    TableSampler sampler(indexOf(row), {0, 0, 7, 8, 8});
    EXPECT_EQ(sampler.progress(), 0);
    EXPECT_EQ(complete(sampler, effort) == 1, effort > 0);
    sampler.advance(effort);
    EXPECT_TRUE(matchesTable(sampler, gapTableOf(row)));
  }
}

TEST(TableSampler, HasNothingOutsideTheLatticeOrTheRow) {
  const auto index = indexOf({1, 5, 2});
  for (const Lattice& empty : {Lattice{}, {0, 0, 2, 0, 4}, {0, 0, 2, 4, 0}}) {
    TableSampler sampler(index, empty);
    sampler.advance(10);
    EXPECT_TRUE(sampler.isDone());
    EXPECT_EQ(sampler.progress(), 1);
    EXPECT_FALSE(sampler.at(0, 0));
  }
  TableSampler sampler(index, {0, 2, INT_MAX, 4, 4});
  complete(sampler, 10);
  EXPECT_EQ(sampler.at(0, 0), -2);
  for (const auto& [row, column] : {std::pair{-1, 4}, {1, -4}, {4, 0}, {0, 4}, {0, 2}, {2, 2}})
    EXPECT_FALSE(sampler.at(row, column));
}

TEST(TableSampler, RowsArriveCoarseToFine) {
  TableSampler sampler(indexOf(randomRow(100, 1)), {0, 90, 2, 7, 1});
  std::vector<int> arrived;
  while (!sampler.isDone()) {
    sampler.advance(1);
    for (int row = 0; row < 7; ++row) {
      if (sampler.at(row, 0) && std::ranges::count(arrived, row) == 0) arrived.push_back(row);
    }
  }
  EXPECT_EQ(arrived, (std::vector{0, 4, 2, 6, 1, 3, 5}));
}

TEST(TableSampler, PausesInALongGameAndPlaysItOnlyOnce) {
  Row valley(20'000);
  for (int k = 0; k < 20'000; ++k) valley[k] = std::abs(4 * k - 39'999);
  // Without this, building the index would play the long game.
  valley[0] = -1'000'000;
  const auto index = indexOf(valley);
  TableSampler first(index, {1, 19'999, 1, 1, 1});
  EXPECT_GE(complete(first, 1'000), 15);
  EXPECT_EQ(first.at(0, 0), solved(valley, {1, 19'999}));
  TableSampler second(index, {3, 19'990, 1, 1, 1});
  EXPECT_LE(complete(second, 1'000), 3);
  EXPECT_EQ(second.at(0, 0), solved(valley, {3, 19'990}));
}

// Playing out every sample coin by coin would take thousands of calls.
TEST(TableSampler, WorkStaysBoundedOnLongRows) {
  constexpr int count = 30'000;
  const std::vector<Lattice> lattices{
      {900, 27'000, 1, 30, 30}, {0, 999, 1'000, 30, 30}, {5'000, 21'000, 2, 30, 30}};
  for (const auto& [name, row] : shapesOf(count)) {
    const auto index = indexOf(row);
    for (const Lattice& lattice : lattices) {
      TableSampler sampler(index, lattice);
      EXPECT_LE(complete(sampler, count), lattice.stride == 1 ? 5 : 25) << name;
      EXPECT_EQ(sampler.at(2, 27), solved(row, cellOf(lattice, 2, 27))) << name;
    }
  }
}

TEST(Playout, LeapsDownALongSlopeFromAnyStart) {
  constexpr int count = 50'000;
  Row rising(count);
  std::iota(rising.begin(), rising.end(), 0);
  rising.front() = count / 2;
  const auto index = indexOf(rising);
  for (int j = count - 8; j < count; ++j) {
    Playout playout = index->playoutOf({0, j});
    EXPECT_LT(playout.play(SIZE_MAX), 1'000U);
    EXPECT_EQ(playout.gap(), solved(rising, {0, j}));
  }
}

}  // namespace
}  // namespace coinline
