#include "check/printed_table.h"

#include <gtest/gtest.h>

#include "base/format.h"
#include "every_problem.h"

namespace coinline {
namespace {

const Row coins{3, 9, 1};

/// "00=3 01=6", or the refusal.
std::string read(std::string_view text, const Row& row = coins,
                 const Problem& problem = defaultProblem()) {
  const PrintedTable table = readPrintedTable(text, problem, row);
  std::string cells = table.refusal;
  for (const RecordedStep& step : table.recording.steps)
    appendSentence(cells, format("{0}={1}", joinValues(step.key, ""),
                                 step.value ? std::to_string(*step.value) : step.valueText));
  return cells;
}

void expectTables(std::initializer_list<const char*> texts, std::string_view cells) {
  for (const char* text : texts) {
    EXPECT_TRUE(looksLikeTable(text)) << text;
    EXPECT_EQ(read(text), cells) << text;
  }
}

TEST(PrintedTable, ReadsASquare) {
  expectTables(
      {
          "[[3, 6, -5], [0, 9, 8], [0, 0, 1]]",
          "nums = [3, 9, 1]\ndp = [[3, 6, -5],\n [0, 9, 8],\n [0, 0, 1]]\nFalse",
          "[3, 9, 1]\n[3, 6, -5]\n[0, 9, 8]\n[0, 0, 1]\n",
          "dp[0] = [3, 6, -5]\ndp[1] = [0, 9, 8]\ndp[2] = [0, 0, 1]",
          "[[ 3.  6. -5.]\n [ 0.  9.\n 8.]\n [ 0.  0.  1.]]",
          "array([[3, 6, -5], [0, 9, 8], [0, 0, 1]], dtype=int32)",
          "[[np.int64(3), 6, -5], [0, 9, 8], [0, 0, 1]]",
          "[\n  Int32Array(3) [ 3, 6, -5 ],\n  Int32Array(3) [ 0, 9, 8 ],\n  [ 0n, 0n, 1n ]\n]",
          "0: (3) [3, 6, -5]\n1: (3) [0, 9, 8]\n2: (3) [0, 0, 1]\nlength: 3",
          "{{3,6,-5},{0,9,8},{0,0,1}};",
          "((3, 6, -5), (0, 9, 8), (0, 0, 1))",
          "\uFEFF3\t6\t−5\r\n0\u00A09 8\r\n\r\n0，0，1\r\n",
          "```\n3;6;-5\n0;9;8\n0;0;1\n```",
          "DP table for n = 3:\n3 6 -5\n0 9 8\n0 0 1\nAnswer: -5",
          "coins: [3, 9, 1]\n3 6 -5\n0 9 8\n0 0 1\n-5",
          "i=0: 3 6 -5\ni=1: 0 9 8\ni=2: 0 0 1",
          "row 2: 0 0 1\nrow 1: 0 9 8\nrow 0: 3 6 -5",
          "    j=0 j=1 j=2\ni=0 3 6 -5\ni=1 0 9 8\ni=2 0 0 1",
          "   0 1 2\n0  3 6 -5\n1  0 9 8\n2  0 0 1",
          "0 | 3 6 -5\n1 | 0 9 8\n2 | 0 0 1",
          ("| i\\j | 1 | 2 | 3 |\n|:-|-|-|-|\n| 1 | 3 | 6 | -5 |\n| 2 | 0 | 9 | 8 |\n| 3 | 0 | 0 | "
           "1 |"),
          ("┌───┐\n│ (index) │ 0 │ 1 │ 2 │\n├───┤\n│ 0 │ 3 │ 6 │ -5 │\n│ 1 │ 0 │ 9 │ 8 │\n│ 2 │ 0 "
           "│ "
           "0 │ 1 │"),
      },
      "00=3 01=6 02=-5 10=0 11=9 12=8 20=0 21=0 22=1");
}

TEST(PrintedTable, GivesATriangleTheKeysOfTheSquare) {
  expectTables(
      {
          "3 6 -5\n9 8\n1",
          "3 6 -5\n  9  8\n     1\n-5",
          "[[3, 6, -5], [9, 8], [1]]",
          "3 6 -5\n- 9 8\n. . 1",
          "i=2: 1\ni=1: 9 8\ni=0: 3 6 -5",
          ",0,1,2\n0,3,6,-5\n1,,9,8\n2,,,1",
          ("dp[0][0] = 3\ndp[0][1] = 0\ndp[0][1] = 6\ndp[0][2] = -5\ndp[1][1]=9 dp[1,2]=8\ndp(2, "
           "2): 1\n-5"),
          "memo = {(0, 0): 3, (0, 1): 6, (0, 2): -5, (1, 1): 9, (1, 2): 8, (2, 2): 1}",
          "Map(6) { '0,0' => 3, '0,1' => 6, '0,2' => -5, '1,1' => 9, '1,2' => 8, '2,2' => 1 }",
          "{0-0=3, 0-1=6, 0-2=-5, 1-1=9, 1-2=8, 2-2=1}",
      },
      "00=3 01=6 02=-5 11=9 12=8 22=1");
  EXPECT_EQ(read("3 9 1\n6 8\n-5"), "00=3 11=9 22=1 01=6 12=8 02=-5");
}

TEST(PrintedTable, KeepsWordsAsText) {
  EXPECT_EQ(read("[[None, -inf], [INT_MAX, 2.5]]", {1, 2}), "00=None 01=-inf 10=INT_MAX 11=2.5");
}

TEST(PrintedTable, TakesNoCellsForHeaders) {
  EXPECT_EQ(read("1 2 3\n2 3\n3", {1, 2, 3}), "00=1 01=2 02=3 11=2 12=3 22=3");
  EXPECT_EQ(read("1 2\n2 2", {1, 2}), "00=1 01=2 10=2 11=2");
  EXPECT_EQ(read("1 2\n0 2\n2", {1, 2}), "00=1 01=2 10=0 11=2");
  EXPECT_EQ(read("0 1\n1 2\n2", {1, 2}), "00=1 01=2 11=2");
}

TEST(PrintedTable, ReadsAPaddedTable) {
  EXPECT_EQ(read("0 0 0\n0 3 6\n0 0 9", {3, 9}), "00=0 01=0 02=0 10=0 11=3 12=6 20=0 21=0 22=9");
  EXPECT_EQ(read("- - - -\n- 3 6 -\n- - 9 -\n- - - -", {3, 9}), "11=3 12=6 22=9");
}

TEST(PrintedTable, ReadsALine) {
  const Problem& problem = **std::ranges::find(everyProblem(), TableShape::Suffix, &Problem::table);
  for (const char* text : {"[11, 10, 1, 0]", "dp: 11 10 1 0", "3 9 1\n11 10 1 0\n11",
                           "11\n10\n1\n0", "{0: 11, 1: 10, 2: 1, 3: 0}"})
    EXPECT_EQ(read(text, coins, problem), "0=11 1=10 2=1 3=0") << text;
  EXPECT_TRUE(read("1 2", coins, problem).starts_with("This table has a length of 2"));
}

TEST(PrintedTable, OffersTheRowOnItsDiagonal) {
  const auto offered = [](const char* text, const Row& row) {
    return readPrintedTable(text, defaultProblem(), row).rowOnDiagonal;
  };
  EXPECT_EQ(offered("3 6 -5\n9 8\n1", {1, 2, 3, 4}), coins);
  EXPECT_EQ(offered("3 6 -5\n9 8\n1", {1, 2, 3}), coins);
  EXPECT_EQ(offered("0 0 0\n0 3 6\n0 0 9", coins), (Row{3, 9}));
  EXPECT_EQ(offered("3 6 -5\n9 8\n1", coins), std::nullopt);
  EXPECT_EQ(offered("0 6 -5\n0 8\n0", coins), std::nullopt);
}

TEST(PrintedTable, NamesWhyItRefuses) {
  const std::initializer_list<std::pair<std::string, const char*>> cases{
      {"3 6\n0 9", "is 2 × 2, but the input needs 3 × 3"},
      {"3 6 -5 7\n9 8 6\n1 1\n2", "is 4 × 4"},
      {"3 6 -5\n0 9 8\n0 1", "line 3 has a length of 2, not 3"},
      {"3 6 -5 0 9 8 0 0 1", "only one row"},
      {"3 6 -5\n0 9 oops\n0 0 1", "“oops” at line 2"},
      {"[[3, ..., -5], [0, 9, 8]]", "leaves out"},
      {"[[3, 6, -5], [0, 9, 8], [0, 0, 1", "brackets"},
      {"[[(3, 0), (9, 3)], [(0, 0), (9, 0)]]", "several numbers"},
      {"[[[3, 0], [9, 3]], [[0, 0], [9, 0]]]", "several numbers"},
      {"{(0, 1, 1): 4, (0, 2, 0): 5}", "3 indices"},
      {"dp[0][2] = 4\nsum[2][2] = 1", "more than one table"},
      {"hello", "no rows"},
      {joinValues(Row(5'001), " "), "5,000 cells"},
      {std::string(20'001, '1'), "20,000 characters"},
  };
  for (const auto& [text, cause] : cases)
    EXPECT_NE(read(text).find(cause), std::string::npos) << text << "\n" << read(text);
}

TEST(PrintedTable, IsNoProgramAndNoProse) {
  for (const char* text : {"", "7", "it fails on 2 of the 3 tests", "dp = [[0] * n for _ in a]",
                           "def f(a): return 1\nf([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])"})
    EXPECT_FALSE(looksLikeTable(text)) << text;
}

}  // namespace
}  // namespace coinline
