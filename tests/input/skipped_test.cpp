// What the reader says that it skipped. The expected values are model-labelled.
#include <gtest/gtest.h>

#include "input/input_messages.h"
#include "lesson/options.h"
#include "lessons.h"
#include "recurrence/expression_diagnostic.h"

namespace coinline {
namespace {

std::string skipsOf(std::string_view text) {
  const auto rows = readRows(text);
  return rows ? skippedIn(rows->back().how) : messageFor(rows.diagnostic());
}

TEST(Skips, NothingIsSaidWhenNoCoinCanBeLost) {
  for (const char* text : {"1 5 2", "\n\n1\n5\n2\n\n\n", "1\t\r\n5\t\r\n2", "coins: 1 5 2",
                           "nums = [1,5,2];", "[\n1,\n5\n]", "3\n\n1 5 2", "2\n2 7 3\n\n1 5\n0"})
    EXPECT_EQ(skipsOf(text), "") << text;
}

TEST(Skips, HeadingsAreQuoted) {
  EXPECT_EQ(skipsOf("l5\n233\n7"), "Skipped 1 heading line: “l5” at line 1.");
  EXPECT_EQ(skipsOf("\ufeff\"Value\",,\r\n\r\nabout 10\r\n5\r\n233\r\n7"),
            "Skipped 2 heading lines: “Value” at line 1 and “about 10” at line 3.");
  EXPECT_EQ(skipsOf("Input\n2 7 3\n1 5"), "Skipped 1 heading line: “Input” at line 1.");
}

TEST(Skips, AmongManyHeadingsOrInALongOneTheDigitsAreShown) {
  EXPECT_EQ(skipsOf("a\nb\nc\nl5\nd\n8\n6"), "Skipped 5 heading lines: “l5” at line 4 and 4 more.");
  EXPECT_EQ(skipsOf("a1\nb2\nc3\nl5\n8\n6"),
            "Skipped 4 heading lines: “a1” at line 1, “b2” at line 2, “l5” at line 4 and 1 more.");
  const std::string said = skipsOf(std::string(500, 'x') + " 10 " + std::string(500, 'y') + "\n8");
  EXPECT_NE(said.find("x 10 y"), std::string::npos) << said;
  EXPECT_LT(said.size(), 100U);
}

TEST(Skips, BlankCellsAreGivenTheirPlace) {
  EXPECT_EQ(skipsOf("1\n\n5\n7"), "Skipped 1 blank cell: line 2.");
  EXPECT_EQ(skipsOf("Value\r\n\r\n5\r\n7"),
            "Skipped 1 heading line: “Value” at line 1. Skipped 1 blank cell: line 2.");
  EXPECT_EQ(skipsOf("1,\r\n\"\",\r\n5,\r\n \r\n7,"), "Skipped 2 blank cells: line 2 and line 4.");
  EXPECT_EQ(skipsOf("1\n\n\n\n\n\n7\n8"),
            "Skipped 5 blank cells: line 2, line 3, line 6 and 2 more.");
  EXPECT_EQ(skipsOf("1\t\t5\t7"), "Skipped 1 blank cell: character 3 of line 1.");
}

TEST(Skips, NumbersInALabelOrOutsideTheBracketsAreQuoted) {
  EXPECT_EQ(skipsOf("a = 1, b = 5, 2"), "Skipped the label “a = 1, b =” at line 1.");
  EXPECT_EQ(skipsOf("[1, 5, 2], 7"), "Skipped numbers outside the brackets: “7” at line 1.");
  EXPECT_EQ(skipsOf("９，【1，5】\nOutput: true\n8"),
            "Skipped numbers outside the brackets: “９” at line 1 and “8” at line 3.");
}

TEST(Skips, WhatFramesASingleGameIsNamed) {
  EXPECT_EQ(
      skipsOf("1\n2 7 3\n0"),
      "Took “1” at line 1 for the count of games. Took “0” at line 3 for the end of the file.");
  EXPECT_EQ(skipsOf("2\n7 3\n0"), "Took “0” at line 3 for the end of the file.");
}

TEST(Skips, AreSaidInChineseToo) {
  const ScopedLocale scopedLocale(chinese());
  EXPECT_EQ(skipsOf("约 10\n5\n\n7\n8"),
            "跳过了 1 行标题：第 1 行的“约 10”。跳过了 1 个空单元格：第 3 行。");
}

}  // namespace
}  // namespace coinline
