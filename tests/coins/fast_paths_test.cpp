// The solver's fast kernels, held equal to the plain runs that lessons record.
#include <gtest/gtest.h>

#include <cstdlib>
#include <limits>
#include <tuple>

#include "input/numeral.h"
#include "input/reader.h"
#include "input/typed_arrays.h"
#include "problems/coins/methods/in_place_simd.h"
#include "problems/coins/methods/linear.h"
#include "problems/coins/methods/methods.h"
#include "rows.h"

namespace coinline {
namespace {

constexpr Coin bound = Coin{1} << 31;

Coin plainly(const Method& method, Coins coins) {
  std::vector<Event> events;
  return method.record(coins, {}, Recorder{&events});
}

/// The first player can take every other coin, so the gap is as near the bound as it can be.
Row alternating(Coin count, Coin large) {
  Row row(count);
  for (Coin k = 0; k < count; k += 2) row[k] = large;
  return row;
}

TEST(InPlaceSimd, EqualsThePlainLoopAtEveryLengthAroundItsVectors) {
  std::mt19937_64 chance(1);
  for (Coin count = 1; count <= 70; ++count) {
    for (const Coin size : {Coin{2}, bound / (count + 2), 64 * bound, exactLimit / count - 1}) {
      const Row row = seededRow(chance, count, -size, size);
      ASSERT_EQ(fitsIn32Bits(row), size < bound);
      ASSERT_EQ(gapBySimd(row), plainly(inPlaceMethod, row)) << joinValues(row, ",");
    }
  }
}

TEST(InPlaceSimd, EqualsThePlainLoopOnBothSidesOfTheBound) {
  for (Coin count = 2; count <= 40; ++count) {
    const Coin largestSafe = (bound - 1) / (count / 2 + 1);
    const Coin surelyWraps = bound / ((count + 1) / 2) + 1;
    for (const Coin size : {largestSafe, largestSafe + 1, surelyWraps}) {
      for (const Row& row : {alternating(count, size), alternating(count, -size)}) {
        ASSERT_EQ(fitsIn32Bits(row), size == largestSafe) << joinValues(row, ",");
        ASSERT_EQ(gapBySimd(row), plainly(inPlaceMethod, row)) << joinValues(row, ",");
      }
    }
  }
}

TEST(InPlaceSimd, KeepsNarrowCellsForLargeCoinsThatAreCloseTogether) {
  std::mt19937_64 chance(2);
  for (Coin count = 1; count <= 40; ++count) {
    for (const Coin least : {bound - 1000, 990 - bound}) {
      const Row row = seededRow(chance, count, least, least + 10);
      ASSERT_TRUE(fitsIn32Bits(row));
      ASSERT_EQ(gapBySimd(row), plainly(inPlaceMethod, row)) << joinValues(row, ",");
    }
  }
}

TEST(InPlaceSimd, TheBoundItselfDoesNotOverflow) {
  Row row(inPlaceMethod.mostItems);
  row.front() = exactLimit - 1;
  EXPECT_FALSE(fitsIn32Bits(row));
}

TEST(Thinning, LeavesTheSameGameInAnyRow) {
  for (const Row& row : allRows(6, {-1, 0, 2})) {
    Row block = row;
    const Coins left = thin(block);
    Row thinned{1};
    thinned.insert(thinned.end(), left.begin(), left.end());
    Row whole{1};
    whole.insert(whole.end(), row.begin(), row.end());
    ASSERT_EQ(bruteForce(thinned).gap(), bruteForce(whole).gap()) << joinValues(row, ",");
  }
}

TEST(Thinning, FusesMostOfARandomRow) {
  Row row = randomRow(4000, 1);
  EXPECT_LT(thin(row).size(), 800U);
}

TEST(Thinning, EqualsThePlainStackOnLongRowsOfEveryShape) {
  std::mt19937_64 chance(3);
  for (const Coin count : {4095, 4096, 4097, 4098, 8193, 20'000}) {
    for (const Coin size : {Coin{0}, Coin{1}, Coin{1000}, exactLimit / count - 1}) {
      const Row random = seededRow(chance, count, -size, size);
      Row sorted = random;
      std::ranges::sort(sorted);
      Row valley = sorted;
      for (Coin& coin : valley) coin = std::abs(coin);
      Row hill = valley;
      for (Coin& coin : hill) coin = -coin;
      for (const Row& row : {random, sorted, valley, hill, alternating(count, size)})
        ASSERT_EQ(linearMethod.solve(row), plainly(linearMethod, row)) << count << ", " << size;
    }
  }
}

TEST(Thinning, FindsALonePeakWhereverBlocksMeet) {
  Row valley(8195);
  for (int k = 0; k < std::ssize(valley); ++k) valley[k] = std::abs(3 * k - 9001);
  EXPECT_EQ(linearMethod.solve(valley), plainly(linearMethod, valley));
  for (const int place : {1, 2, 63, 64, 65, 66, 4094, 4095, 4096, 4097, 8191, 8192, 8193}) {
    Row row = valley;
    row[place] = 1'000'000;
    ASSERT_EQ(linearMethod.solve(row), plainly(linearMethod, row)) << place;
  }
}

TEST(Row, FromIntegersRefusesOnlyASumPastTheLimit) {
  std::vector<std::int32_t> values(exactLimit / bound, std::numeric_limits<std::int32_t>::min());
  EXPECT_EQ(rowFromIntegers(values).diagnostic().cause, Cause::SumTooLarge);
  ++values.back();
  EXPECT_EQ(sumOf(*rowFromIntegers(values)), 1 - exactLimit);
}

TEST(Numeral, PlainDigitsReadAsTheyDoTheLongWay) {
  const auto fieldsOf = [](const Numeral& numeral) {
    return std::tuple(numeral.form, numeral.value, numeral.hasSign, numeral.hasExponent,
                      numeral.startsWithZero, numeral.digitsBeforePoint, numeral.digitsAfterPoint);
  };
  for (const std::string word : {"0", "-0", "007", "-120", "-", "--1", "1-", "999999999999999",
                                 "9007199254740991", "9007199254740992"}) {
    // An invisible character changes nothing but the way taken.
    EXPECT_EQ(fieldsOf(readNumeral(word)), fieldsOf(readNumeral(word + "\u200B"))) << word;
  }
}

}  // namespace
}  // namespace coinline
