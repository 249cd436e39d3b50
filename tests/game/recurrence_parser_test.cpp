#include <gtest/gtest.h>

#include "expression.h"
#include "recurrence_support.h"
#include "spelling.h"

namespace coinline {
namespace {

std::string reading(std::string_view text, Clause clause = Clause::Recurrence) {
  const auto parsed = parseExpression(text, clause);
  const auto* expression = std::get_if<Expression>(&parsed);
  return expression != nullptr ? spell(*expression) : "refused";
}

Fault faultOf(std::string_view text) {
  return std::get<Fault>(parseExpression(text, Clause::Recurrence));
}

TEST(Expression, TakesTheGapAsPeoplePasteIt) {
  for (const char* text : {
           "max(a[i]-dp[i+1][j],a[j]-dp[i][j-1])",
           "dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])  # the lead",
           "dp[i][j] = Math.max(piles[i] - dp[i + 1][j], piles[j] - dp[i][j - 1]); // 2 ends",
           "dp[i, j] = Math.Max(values[i] - dp[i + 1, j], values[j] - dp[i, j - 1]);",
           "return memo[i][j] = std::max(arr[i] - memo[i + 1][j], arr[j] - memo[i][j - 1]);",
           "f(i, j) = MAX{v[i] − f(i + 1, j), v[j] – f(i, j − 1)}",
           "max({A[i] - DP[i+1][j], A[j] - DP[i][j-1]}) // max of both ends",
           "max([self.coins[i] - dp[(i+1)][j], +coins[j] - dp[i][j-1]])",
           "max(a[i] - dp[i+1][j], // left\r\n\ta[j] - /* right */ \\\n dp[i][j-1])",
           "\uFEFFmax(a[i]\u00A0-\u200B dp[i+1][j],\u3000a[j] - d\u200Bp[i][j-1])",
           "ｄｐ【i】【j】＝ｍａｘ（a［i］－dp[i＋１][j]，a[j]－dp[i][j－1]）；// 先手",
           "= max(a[i] - dp[i+1][j], a[j] - dp[i][j-1])",
       }) {
    EXPECT_EQ(reading(text), gapStep) << text;
  }
}

TEST(Expression, SettlesEachSpelling) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"len(nums) + nums.length + a.size() + A.Length + a.Count", "n + n + n + n + n"},
      {"2×i·j", "2 * i * j"},
      {"0L + 1LL + 1e9 + 0e99999999999999999999", "0 + 1 + 1000000000 + 0"},
      {"9007199254740991", "9007199254740991"},
      {"sum[i][j] + sum[i, j]", "sum(i, j) + sum(i, j)"},
      {"sum(nums[i:j+1])", "sum(i, j)"},
      {"sum(a[i + 1 : j])", "sum(i + 1, j - 1)"},
      {"max(1,2,3,min(4,5))", "max(1, 2, 3, min(4, 5))"},
      {"max(max(1,2),3)", "max(max(1, 2), 3)"},
      {"(1-2)-(3-4)", "1 - 2 - (3 - 4)"},
      {"(1+2)*3+(4*5)", "(1 + 2) * 3 + 4 * 5"},
      {"i--j", "i - (-j)"},
      {"-(-(i+j))", "-(-(i + j))"},
      {"- -+1", "1"},
  };
  for (const auto& [text, meaning] : cases) {
    EXPECT_EQ(reading(text), meaning) << text;
    EXPECT_EQ(reading(meaning), meaning);
  }
}

TEST(Expression, TakesEitherEndAsTheTargetOfTheBase) {
  for (const char* text : {"dp[i][i] = a[i]", "dp[j][j] = a[i]", "dp[i][j] = a[i];"}) {
    EXPECT_EQ(reading(text, Clause::Base), "a[i]") << text;
  }
  EXPECT_EQ(reading("dp[0][0] = a[i]", Clause::Base), "refused");
}

TEST(Expression, PointsAtEachFlaw) {
  struct Case {
    std::string text;
    Flaw flaw;
    std::size_t column;
    std::string token;
    std::string wanted{};
  };
  const std::vector<Case> cases{
      {"", Flaw::Empty, 1, ""},
      {" \u200B # nothing", Flaw::Empty, 1, ""},
      {"a[i] / 2", Flaw::StrayCharacter, 6, "/"},
      {"ａ［i］ ％ 2", Flaw::StrayCharacter, 6, "％"},
      {"i >= j", Flaw::StrayCharacter, 3, ">="},
      {"2 ** i", Flaw::StrayCharacter, 3, "**"},
      {"1; 2", Flaw::StrayCharacter, 2, ";"},
      {"1 /* open", Flaw::StrayCharacter, 3, "/"},
      {"1 + \xED\xA0\x80", Flaw::StrayCharacter, 5, "\uFFFD"},
      {"\xC1\xA9", Flaw::StrayCharacter, 1, "\uFFFD"},
      {"a[k]", Flaw::UnknownName, 3, "k"},
      {"Math.abs(i)", Flaw::UnknownName, 1, "Math.abs"},
      {"1 + 最大(i, j)", Flaw::UnknownName, 5, "最大"},
      {"len(dp)", Flaw::UnknownName, 1, "len"},
      {"9007199254740992", Flaw::NumberTooLarge, 1, "9007199254740992"},
      {"-1e18", Flaw::NumberTooLarge, 2, "1e18"},
      {"i * 0.5", Flaw::NotWhole, 5, "0.5"},
      {".5", Flaw::NotWhole, 1, ".5"},
      {"1e-9", Flaw::NotWhole, 1, "1e-9"},
      {"a[i] - ", Flaw::NeedsValue, 7, ""},
      {"dp[i][j] =", Flaw::NeedsValue, 11, ""},
      {"max(1, )", Flaw::NeedsValue, 8, ")"},
      {"a[]", Flaw::NeedsValue, 3, "]"},
      {"sum[][j]", Flaw::NeedsValue, 5, "]"},
      {"2n", Flaw::NeedsOperator, 2, "n"},
      {"max(a[i] a[j])", Flaw::NeedsOperator, 10, "a"},
      {"a[i][j]", Flaw::NeedsOperator, 5, "["},
      {"dp[i, j, n]", Flaw::NeedsOperator, 8, ","},
      {"nums + 1", Flaw::NeedsSymbol, 1, "nums", "["},
      {"1 + dp[j]", Flaw::NeedsSymbol, 5, "dp[j]", "["},
      {"dp(j)", Flaw::NeedsSymbol, 1, "dp", "["},
      {"max 1, 2", Flaw::NeedsSymbol, 1, "max", "("},
      {"sum - 1", Flaw::NeedsSymbol, 1, "sum", "("},
      {"max(a[i], a[j];", Flaw::Unclosed, 4, "("},
      {"max(a[i), 1)", Flaw::Unclosed, 6, "["},
      {"dp[i][j = 1", Flaw::Unclosed, 6, "["},
      {"a[i])", Flaw::Unopened, 5, ")"},
      {"max(1)", Flaw::ArgumentCount, 1, "max"},
      {"Math.min()", Flaw::ArgumentCount, 1, "Math.min"},
      {"sum()", Flaw::ArgumentCount, 1, "sum"},
      {"sum(i)", Flaw::ArgumentCount, 1, "sum"},
      {"sum(i, j, n)", Flaw::ArgumentCount, 1, "sum"},
      {"dp[i][i] = 1", Flaw::WrongTarget, 1, "dp[i][i]"},
      {"dp[j][i] = 1", Flaw::WrongTarget, 1, "dp[j][i]"},
      {"dp[i][j] += 1", Flaw::WrongTarget, 1, "dp[i][j] +"},
      {"int best = 1", Flaw::WrongTarget, 1, "int best"},
  };
  for (const auto& [text, flaw, column, token, wanted] : cases) {
    SCOPED_TRACE(text);
    const Fault fault = faultOf(text);
    EXPECT_EQ(fault.flaw, flaw);
    EXPECT_EQ(fault.clause, Clause::Recurrence);
    EXPECT_EQ(fault.column, column);
    EXPECT_EQ(fault.token, token);
    EXPECT_EQ(fault.wanted, wanted);
    if (token != "\uFFFD") {
      EXPECT_EQ(text.substr(fault.start, fault.length), token);
    }
  }
}

TEST(Expression, RefusesWhatItCouldMisread) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"(sum(i, j) + 1) // 2", "//"},
      {"a[i] // n", "//"},
      {"a[i] // a[j]", "//"},
      {"a[i] // abs(j)", "//"},
      {"a[i] //(1 + 1)", "//"},
      {"dp[++i][j]", "++"},
      {"dp[i][--j]", "--"},
      {"min(i, 1,000)", "000"},
      {"sum(a[i:-1])", ":"},
      {"sum(a[i-1:j])", ":"},
      {"sum(a[i:j+1:2])", ":"},
      {"sum(a[i:j+2])", ":"},
      {"sum(a[:j])", ":"},
      {"i ^ j", "^"},
  };
  for (const auto& [text, token] : cases) {
    EXPECT_EQ(faultOf(text).flaw, Flaw::StrayCharacter) << text;
    EXPECT_EQ(faultOf(text).token, token) << text;
  }
}

TEST(Expression, CountsItsLengthInCharacters) {
  EXPECT_EQ(reading(repeated("－", longestExpression - 1) + "1"), "-1");
  EXPECT_NE(reading(repeated("1+", longestExpression / 2 - 1) + "1"), "refused");
  for (const std::size_t count : {longestExpression + 1, std::size_t{1'000'000}}) {
    const Fault fault = faultOf(repeated("（", count));
    EXPECT_EQ(fault.flaw, Flaw::TooLong);
    EXPECT_EQ(fault.column, longestExpression + 1);
    EXPECT_EQ(fault.start, 3 * longestExpression);
    EXPECT_LT(fault.token.size(), 100U);
  }
}

TEST(Expression, LimitsNesting) {
  const auto nested = [](int depth) { return repeated("a[", depth) + "i" + repeated("]", depth); };
  EXPECT_EQ(reading(nested(deepestNesting)), nested(deepestNesting));
  EXPECT_EQ(faultOf(nested(deepestNesting + 1)).flaw, Flaw::TooDeep);
  EXPECT_EQ(faultOf(repeated("(", longestExpression)).column, deepestNesting + 1U);
  EXPECT_NE(reading(repeated("(1)+", 100) + "1"), "refused");
}

}  // namespace
}  // namespace coinline
