#include "input/reader.h"

#include <gtest/gtest.h>

#include "problems/problem.h"
#include "rows.h"

namespace coinline {
namespace {

using Texts = std::initializer_list<std::string_view>;

void expectRow(const Row& row, Texts texts, Input input = Input::Auto) {
  for (const std::string_view text : texts) {
    const auto read = readRow(text, input);
    EXPECT_EQ(read ? joinValues(read->coins, ",") : std::string(codeOf(read.diagnostic().cause)),
              joinValues(row, ","))
        << text;
  }
}

void expectRefusal(Cause cause, Texts texts, Input input = Input::Auto) {
  for (const std::string_view text : texts) {
    const auto read = readRow(text, input);
    EXPECT_TRUE(!read && read.diagnostic().cause == cause)
        << text << " gave "
        << (read ? joinValues(read->coins, ",") : std::string(codeOf(read.diagnostic().cause)));
  }
}

TEST(Reader, TakesAnySeparator) {
  expectRow({1, 5, 2},
            {"1,5,2", "  1 5   2 ", "1; 5; 2", "1\t5\t2\r\n", "1,5, 2", "1 ,5 ,2,", "1,5,2,,,",
             ",1,5,2", "１，５、２。", "1\u30005\u00a02", "\"1\",\"5\",\"2\"", "“1”, ‘5’, '2'",
             "1\n5\n2\n", "1\r5\r2", "1,,\r\n,,\r\n5,,\r\n2,,", "1, 5,\n2",
             "\u200e1,\u200b5,2\ufeff", "```\n1 5 2\n```"});
}

TEST(Reader, TakesAnySpellingOfAWholeNumber) {
  expectRow({-3, 4, 0}, {"−3, +4, 0", "–3 4 -0", "-3.0 4.00 0.000", "-3. 4. 0.",
                         "-30e-1 .4E+1 0e999999999999999999999", "-03 04 00", "－３ ＋４ ０"});
  expectRow({1'000'000'000, 1}, {"1e9 1", "1.00E+09;1", "1000000000.0000000000000000000 1"});
  expectRow({exactLimit - 1}, {"9007199254740991", "9.007199254740991e15"});
  expectRow({0}, {"0"});
}

TEST(Reader, TakesALongDashForAMinusWhereTheRowNeedsOne) {
  expectRow({-6, -11, 2}, {"—6, —11, 2", "―6 ﹘11 2", "➖6\n—１１\n2", "nums = [—6, —11, 2]",
                           "Week 3 — coins\ncoins: —6, —11, 2", "3\n—6 —11 2"});
  expectRow({8, 6}, {"Prices 1990 —2000\n8\n6"});
  expectRefusal(Cause::NotANumber, {"1—5", "1 — 5", "1\n—\n5", "——5", "—-5"});
  EXPECT_EQ(readRow("1, —0.5").diagnostic().token, "—0.5");
}

TEST(Reader, FindsTheListInCodeAndProse) {
  expectRow({1, 5, 2}, {"[1, 5, 2,]",
                        "(1 5 2)",
                        "【1，5，2】",
                        "[[1,5,2]]",
                        "[\n  1,5,\n  2\n]",
                        "Input: nums = [1,5,2]\nOutput: false\nIt leaves [5, 2] or [1, 5].",
                        "输入：nums = [1,5,2]",
                        "N = 3, arr[] = {1, 5, 2}",
                        "int a[3] = {1, 5, 2};",
                        "new int[] {1, 5, 2};",
                        "new int[3]{1, 5, 2}",
                        "{\"coins\": [1, 5, 2]}",
                        "array([1., 5., 2.])",
                        "Arrays.asList(1, 5, 2)",
                        "vec![1, 5, 2]",
                        "Example (1): [1,5,2] (see figure 2)",
                        "1) [1,5,2]",
                        "a = np.array([1,5,2])  # not [3,4]",
                        "nums =\n[1,5,2]\nthen [5,2]",
                        "dp = []; a = [1,5,2]",
                        "dp[0][2] of [1,5,2]"});
  expectRow({7}, {"[7]", "(7)", "nums = [7]", "N = 1, a = (7)"});
}

TEST(Reader, SkipsHeadingsAndLabels) {
  expectRow({1, 5, 2},
            {"coins: 1 5 2", "a = 1, 5, 2", "硬币：1，5，2", "\ufeffcoins\r\n1\r\n\r\n5\r\n2\r\n",
             "Week 3 exercise\n\nValue\n1\n5\n2", "# row\n1 5 2", "\"Value\"\n\"1\"\n\"5\"\n\"2\"",
             "Coins (in cents)\n1\n5\n2", "Week 3 (2024)\n1,5,2", "a[3] = 1 5 2", "n = 3\n1\n5\n2",
             "sep=;\n1;5;2", "Saved at 12:30\n1\n5\n2", "Стоимость\n1\n5\n2"});
  expectRow({7}, {"coins: 7"});
}

TEST(Reader, TakesAJudgesCount) {
  expectRow({4, 5, 1, 3},
            {"4\n4 5 1 3\n", "4\r\n4 5\r\n1 3\r\n", "4\n4,5,1,3", "Input:\n4\n4 5 1 3"});
  expectRow({100, 200, 300, 400}, {"4\n100 200\n300 400", "4\n100,200,300,400"});
  expectRow({1, 5, 2}, {"3\n1\n5\n2", "3 1 5 2"}, Input::Judge);
  expectRow({3, 1, 5, 2}, {"3\n1\n5\n2", "3\n1 5 2", "3 1\n5 2"}, Input::List);
  expectRefusal(Cause::CountMismatch, {"5\n1 2 3", "2\n1 2 3", "-1\n1 2"});
  expectRefusal(Cause::CountMismatch, {"7", "2\n1\n5\n2"}, Input::Judge);
}

TEST(Reader, OneKindOfMarkAlwaysSeparates) {
  expectRow({10, 100, 100}, {"10,100,100", "10, 100, 100", "10 100 100", "[10,100,100]",
                             "[ 10 100  100]", "10\u00a0100\u00a0100", "\"10\",\"100\",\"100\""});
  expectRow({1, 500}, {"1,500"});
}

TEST(Reader, NeverGuesses) {
  expectRefusal(Cause::CountOrCoin, {"3\n1\n5\n2", "1\n10", "Value\n2\n4\n7", "2,\n4,\n7,"});
  expectRefusal(Cause::HeadingOrCoin, {"coins: 1\n5\n2"});
  expectRefusal(Cause::Grid,
                {"id,value\n1,4\n2,9\n3,1", "1 2 3\n4 5 6", "4 2\n1 5 2 7", "1,4,\n2,9,\n"});
  expectRefusal(Cause::SeveralLists,
                {"[1,5,2] [3,2,2]", "a = [1,2], b = [3,4]", "[[1,2],[3,4]]", "f([1,2]) == [3,4]"});
  expectRefusal(Cause::ThousandsMark,
                {"1,000, 2,000", "[1,500, 20]", "1,200\n30", "1,00,000; 5", "\"1,500\",\"20\"",
                 "2.000 5", "1 500; 20", "1 000 000", "1\u202f500 20", "1 500\n20"});
  expectRefusal(Cause::DecimalComma, {"1,5; 2,5", "1,5 2", "1,5, 2,5", "-1,25\t3"});
}

TEST(Reader, TellsAColumnWithThousandsMarksFromAGrid) {
  expectRefusal(Cause::ThousandsMark, {"1,200\n3,400\n500", "Value\n\"1,200\"\n\"-3,400,000\"",
                                       "1 200\n3 400\n500", "1\u202f200\n3\u202f400"});
  expectRefusal(Cause::Grid,
                {"1,4\n2,9", "1,200\n3,40", "1, 200\n3, 400", "id,value\n1,200\n2,300"});
}

TEST(Reader, NeverSkipsOrRounds) {
  expectRefusal(Cause::NoCoins, {"", " \n", "[]", ",,", "nums = []\nOutput: 0", "coins:"});
  expectRefusal(Cause::NotANumber,
                {"1, 5, x, 2", "1,5,2abc", "1, NaN", "1, 2, ..., 9", "1-5", "- 3", "0x10", "1'000",
                 "1_000", "$5", "1e", "hello", "1, (5), 2", "1 5 2\nTotal 8",
                 "nums = [x, y]\nOutput: 5", "١\n2\n3", "1, \xff"});
  expectRefusal(Cause::NotANumber, {"NaN 1 2", "coins\nNaN\n1\n2", "n/a\n1", "#DIV/0!\n1\n2"});
  expectRefusal(Cause::LabelWithoutColon, {"x, 1, 5", "# 1 2\n3 4"});
  expectRefusal(Cause::MissingNumber, {"1,,2", "[1; ;2]"});
  expectRefusal(Cause::UnclosedBracket, {"[1, 5, 2", "[1, 5)", "a = [1, 5\nleaves [5, 2]"});
  expectRefusal(Cause::NotWhole, {"0.25, 0.10", "1e-1", "1.0000000000000000000001", "1e-400"});
  expectRefusal(Cause::CoinTooLarge,
                {"9007199254740992", "-9007199254740993, 1", "1e400", "18446744073709551617"});
  expectRefusal(Cause::SumTooLarge, {"5000000000000000, -5000000000000000", "9007199254740991 1"});
}

TEST(Reader, NeverTakesOneOfManyNumbersForTheRow) {
  expectRefusal(Cause::NotANumber,
                {"(100)\n(250)\n(30)", "(1), (5), (2)", "a[0]=1, a[1]=5", "1 5 2 (3 coins)"});
  expectRefusal(Cause::IndexOrRow, {"[1] 3 9 1 2"});
  expectRefusal(Cause::SeveralLists, {"[1,5,2] => [1,5]"});
  expectRow({1, 5, 2}, {"a := [3]int{1,5,2}", "Example 1: 1 5 2", "coins (3 values): 1 5 2"});
}

TEST(Reader, SaysWhenAFileIsNotPlainText) {
  using namespace std::string_view_literals;
  expectRefusal(Cause::NotPlainText, {"1\0,\0"sv, "PK\3\4\0"sv});
}

TEST(Reader, NamesTheTokenAndItsPlace) {
  const Diagnostic diagnostic = readRow("\ufeff硬币\r\n１，５，五，２").diagnostic();
  EXPECT_EQ(diagnostic.token, "五");
  EXPECT_EQ(diagnostic.place.line, 2U);
  EXPECT_EQ(diagnostic.place.column, 5U);
  EXPECT_EQ(readRow("1 " + std::string(999, 'x')).diagnostic().token, std::string(24, 'x') + "…");
}

TEST(Reader, GivesTheBytesOfTheWholeToken) {
  const std::string word(99, 'x');
  for (const auto& [text, token] :
       std::vector<std::pair<std::string, std::string>>{{"\ufeff硬币\r\n１，五，２", "五"},
                                                        {"1 " + word + " 2", word},
                                                        {"—1, —0.5", "—0.5"},
                                                        {"7\n1,200\n3,400", "1,200"},
                                                        {"2\n2\n7 3\n14\n1 5", "14"}}) {
    const Place place = readRow(text).diagnostic().place;
    EXPECT_EQ(text.substr(place.offset, place.length), token);
  }
}

TEST(Reader, RefusesTextPastTheLimit) {
  expectRefusal(Cause::TextTooLong, {std::string(mostTextBytes + 1, '1')});
}

TEST(Reader, ReadsBackSeededRowsInEveryStyle) {
  std::mt19937_64 chance(5);
  for (int trial = 0; trial < 200; ++trial) {
    const Row row = seededRow(chance, 2 + trial % 9, trial % 2 == 0 ? 0 : -2000, 2000);
    for (const char* separator : {",", ", ", " ", ";", "\t", "，"}) {
      const std::string bare = joinValues(row, separator);
      expectRow(row, {bare, "nums = [" + bare + "];", "coins: " + bare + "\r\n",
                      std::to_string(row.size()) + "\n" + bare});
    }
    expectRow(row, {joinValues(row, "\r\n")}, Input::List);
  }
}

TEST(Reader, GivesARowOrAProblemForAnyText) {
  const std::vector<std::string> pieces{"1", "25", "000", "-",  ".",    "e",     ",", ";",
                                        " ", "\n", "\r",  "[",  "]",    "(",     ")", "=",
                                        ":", "x",  "\"",  "，", "\xe2", "\u200b"};
  std::mt19937_64 chance(6);
  for (int trial = 0; trial < 20'000; ++trial) {
    std::string text;
    for (std::size_t count = chance() % 12; count > 0; --count)
      text += pieces[chance() % pieces.size()];
    const auto read = readRow(text);
    ASSERT_TRUE(read ? !read->coins.empty() && staysExact(read->coins)
                     : read.diagnostic().cause != Cause::BadOption)
        << text;
  }
}

}  // namespace
}  // namespace coinline
