// How the listings read. tests/listings compiles and runs them.
#include <gtest/gtest.h>

#include "lessons.h"
#include "problems/coins/coin_game.h"
#include "problems/coins/views/method_views.h"
#include "recurrence_support.h"

namespace coinline {
namespace {

std::string codeOf(const std::string& step, Language language, LitLine lit = LitLine::None) {
  std::string code;
  for (const CodeLine& line :
       recurrenceListing(recurrenceOf("a[j]", step), Measure::Gap, language, lit)) {
    if (lit == LitLine::None || line.isLit) code += line.text + "\n";
  }
  return code;
}

TEST(OwnCode, LightsTheLineThatIsAskedFor) {
  EXPECT_EQ(codeOf(gapStep, Language::Python, LitLine::Base), "            dp[i][i] = a[i]\n");
  EXPECT_EQ(codeOf(gapStep, Language::Python, LitLine::Recurrence),
            "                dp[i][j] = " + gapStep + "\n");
  EXPECT_EQ(codeOf(gapStep, Language::Python, LitLine::Return),
            "        return dp[0][n - 1] >= 0\n");
}

TEST(OwnCode, BeginsAndEndsAsTheMethodsListingDoes) {
  for (const Method* method : {&gapMethod, &totalMethod}) {
    const Lesson lesson = opened({{"method", std::string(method->name)}});
    for (std::size_t index = 0; index < languageNames.size(); ++index) {
      const auto language = static_cast<Language>(index);
      const auto model = coinGame.listingOf(lesson.run(), language, lesson.trace().lastStep());
      const auto own = recurrenceListing(recurrenceOf("a[i]", gapStep), method->measure, language,
                                         LitLine::Return);
      for (std::size_t line = 0; !contains(model[line].text, "dp"); ++line) {
        EXPECT_EQ(own[line].text, model[line].text);
      }
      EXPECT_EQ(std::ranges::find(own, true, &CodeLine::isLit)->text,
                std::ranges::find(model, true, &CodeLine::isLit)->text);
    }
  }
}

TEST(OwnCode, HasOnlyTheHelpersThatItNeeds) {
  EXPECT_TRUE(codeOf(gapStep, Language::Python).starts_with("class"));
  EXPECT_FALSE(contains(codeOf(totalStep, Language::Python), "prefix"));
  EXPECT_FALSE(contains(codeOf(restStep, Language::Python), "cell"));
}

TEST(OwnCode, BreaksALongChoiceAtItsArguments) {
  EXPECT_EQ(codeOf(totalStep, Language::Cpp, LitLine::Recurrence),
            "        dp[i][j] = max(\n"
            "            a[i] + min(cell(dp, i + 2, j), dp[i + 1][j - 1]),\n"
            "            a[j] + min(cell(dp, i, j - 2), dp[i + 1][j - 1]));\n");
}

TEST(OwnCode, WidensOnlyWhatMightWrap) {
  EXPECT_EQ(
      codeOf("a[i] + a[j] - 2 * a[n - 1 - i] + dp[i][i] * 2", Language::Java, LitLine::Recurrence),
      "        dp[i][j] = (long)a[i] + a[j] - 2L * a[n - 1 - i] + dp[i][i] * 2;\n");
}

}  // namespace
}  // namespace coinline
