// Judges' files of one game or several. The expected values are model-labelled.
#include <gtest/gtest.h>

#include "input/reader.h"
#include "rows.h"

namespace coinline {
namespace {

/// The games as "1 5 | 2", or the code of the refusal.
std::string gamesIn(std::string_view text, Input input = Input::Auto) {
  const auto rows = readRows(text, input);
  if (!rows) return std::string(codeOf(rows.diagnostic().cause));
  std::string games;
  for (const ReadRow& row : *rows)
    games += (games.empty() ? "" : " | ") + joinValues(row.coins, " ");
  return games;
}

void expectBlame(std::string_view text, Cause cause, std::size_t line, std::size_t found = 0) {
  const auto rows = readRows(text);
  ASSERT_FALSE(rows) << text;
  EXPECT_EQ(rows.diagnostic().cause, cause) << text;
  EXPECT_EQ(rows.diagnostic().place.line, line) << text;
  EXPECT_EQ(rows.diagnostic().found, found) << text;
}

TEST(JudgeFiles, SeededGamesReadBackInEveryLayout) {
  std::mt19937_64 chance(9);
  for (int trial = 0; trial < 800; ++trial) {
    const std::size_t count = 2 + chance() % 4;
    std::string text = (trial & 1) != 0 ? std::to_string(count) + "\n" : "";
    std::string expected;
    for (std::size_t game = 0; game < count; ++game) {
      // Small coins, so that many could pass for counts.
      const Row row = seededRow(chance, (game == 0 ? 2 : 1) + chance() % 4, -1, 4);
      text += std::to_string(row.size()) + ((trial & 2) != 0 ? " " : "\r\n");
      text += joinValues(row, " ") + "\n";
      expected += (game == 0 ? "" : " | ") + joinValues(row, " ");
    }
    if ((trial & 4) != 0) text += "0\n";
    ASSERT_EQ(gamesIn(text), expected) << text;
    ASSERT_EQ(gamesIn(text, Input::Judge), expected) << text;
  }
}

TEST(JudgeFiles, RowsMayWrapAndStandUnderHeadings) {
  EXPECT_EQ(gamesIn("2\n5\n4 7\n2 9\n5\n2\n1 8\n"), "4 7 2 9 5 | 1 8");
  EXPECT_EQ(gamesIn("Sample Input\n2\n1\n7\n3\n1, 5, 2\n"), "7 | 1 5 2");
  EXPECT_EQ(gamesIn("2\n3\n100 200 300\n2\n400 500"), "100 200 300 | 400 500");
}

TEST(JudgeFiles, WhatReadsAsOneRowStaysOneRow) {
  EXPECT_EQ(gamesIn("2 7 3\n0"), "2 7 3 0");
  EXPECT_EQ(gamesIn("2 7 3\n0", Input::Judge), "7 3");
  EXPECT_EQ(gamesIn("2\n1\n5\n1\n7"), "2 1 5 1 7");
  EXPECT_EQ(gamesIn("2\n7 3\n2\n1 5", Input::List), "2 7 3 2 1 5");
}

TEST(JudgeFiles, TwoReadingsAreRefused) {
  // One game of 1 and 5, or a game of 2 and a game of 5.
  EXPECT_EQ(readRows("1\n2\n1\n5", Input::Judge).diagnostic().cause, Cause::GamesOrCoins);
  for (const char* text : {"2,7,3\n2,1,5", "2\t7\t3\n2\t1\t5", "2;7;3\n2;1;5"}) {
    expectBlame(text, Cause::Grid, 2);
    EXPECT_EQ(gamesIn(text, Input::Judge), "7 3 | 1 5");
  }
  expectBlame("1 200\n1 400", Cause::ThousandsMark, 1);
  EXPECT_EQ(gamesIn("1 200\n1 400", Input::Judge), "200 | 400");
  expectBlame("2\n1,200\n0", Cause::ThousandsMark, 2);
  expectBlame("1 000\n2 7 3", Cause::ThousandsMark, 1);
}

TEST(JudgeFiles, TheCountThatIsWrongIsBlamed) {
  expectBlame("3\n3\n1 5 2\n4\n6 11 2 9", Cause::GameCountMismatch, 1, 2);
  expectBlame("4\n3\n1 5 2\n4\n6 11 2 9", Cause::GameCountMismatch, 1, 2);
  expectBlame("2\n3\n1 5 2\n4\n6 11 2", Cause::CountMismatch, 4, 3);
  expectBlame("2\n4\n1 5 2\n3\n6 11 2", Cause::CountMismatch, 2, 3);
  expectBlame("2\n7 3\n2\n1 5 2\n0", Cause::CountMismatch, 3, 3);
  expectBlame("2 7 3\n2 1 5\n3 8 9\n0", Cause::CountMismatch, 3, 2);
  expectBlame("5\n2 7 3", Cause::CountMismatch, 1, 3);
  expectBlame("2\n7 3\n8", Cause::CountMismatch, 1, 3);
  EXPECT_EQ(gamesIn("2\n7 3\n0\n2\n1 5"), "count-mismatch");
}

TEST(JudgeFiles, ReadRowTakesOneGameAndCountsSeveral) {
  const auto one = readRow("1\n2\n7 3\n0");
  ASSERT_TRUE(one);
  EXPECT_EQ(one->coins, (Row{7, 3}));
  EXPECT_TRUE(one->how.afterCount);
  const Diagnostic several = readRow("2 7 3\n1 5\n2 1 8").diagnostic();
  EXPECT_EQ(several.cause, Cause::SeveralGames);
  EXPECT_EQ(several.found, 3U);
}

TEST(JudgeFiles, EveryGameMustStayExact) {
  EXPECT_EQ(gamesIn("2 1 1\n2 5e15 5e15"), "too-large");
  EXPECT_EQ(gamesIn("1 5e15\n1 5e15"), "5000000000000000 | 5000000000000000");
}

}  // namespace
}  // namespace coinline
