#include <gtest/gtest.h>

#include "lessons.h"
#include "view/exports/exports.h"

namespace coinline {
namespace {

constexpr const char* blankCell = R"(<td class="cell"></td>)";
constexpr const char* lastAnswer = R"(<td class="cell">-2</td>)";

TEST(Worksheet, GivesTheQuestionOrTheKeyAlone) {
  const std::string question = *exportAs(defaultLesson(), "worksheet", {.hasKey = false});
  EXPECT_TRUE(contains(question, blankCell));
  EXPECT_FALSE(contains(question, lastAnswer));
  const std::string key = *exportAs(defaultLesson(), "key");
  EXPECT_FALSE(contains(key, blankCell));
  EXPECT_TRUE(contains(key, lastAnswer));
}

TEST(Worksheet, WithholdsTheRecurrenceFromTheQuestionOnly) {
  for (const char* problem : {"coins", "matrix-chain"}) {
    const Lesson lesson = opened({{"problem", problem}});
    const std::string page = *exportAs(lesson, "worksheet", {.showsRecurrence = false});
    EXPECT_GT(page.find("dp[i][j] = "), page.find(R"(<section class="key">)")) << problem;
    EXPECT_TRUE(contains(page, "dp[i][j] = ")) << problem;
    EXPECT_TRUE(contains(*exportAs(lesson, "worksheet", {.hasKey = false}), "dp[i][j] = "))
        << problem;
  }
}

TEST(Worksheet, HasTheTableOfTheMethod) {
  const auto keyFor = [](const char* method) {
    return *exportAs(opened({{"method", method}}), "key");
  };
  EXPECT_TRUE(contains(keyFor("in-place"),
                       R"(<th>d=1</th><td></td><td class="cell">4</td><td class="cell">3</td>)"));
  EXPECT_TRUE(contains(keyFor("in-place"), "dp[j] = max(a[j-d] - dp[j], a[j] - dp[j-1])"));
  EXPECT_TRUE(contains(
      keyFor("total"),
      R"(<th>i=0</th><td class="cell">1</td><td class="cell">5</td><td class="cell">3</td>)"));
  EXPECT_EQ(keyFor("memo"), keyFor("total"));
}

TEST(Worksheet, HasAStudentsOwnInputAndNameAsText) {
  const Lesson lesson = opened({{"assignment", "Week <3>"}, {"student", "s1042 & {0}"}});
  std::string coins;
  for (const Value coin : lesson.items()) coins += format("<th>{0}</th>", coin);
  for (const char* name : {"worksheet", "key"}) {
    const std::string page = *exportAs(lesson, name);
    EXPECT_TRUE(contains(page, "Week &lt;3&gt; · s1042 &amp; {0}")) << name;
    EXPECT_TRUE(contains(page, coins)) << name;
  }
}

TEST(Worksheet, FollowsTheNotation) {
  const std::string page =
      *exportAs(opened({{"notation", "V(l,r)"}, {"index-from", "1"}}), "worksheet");
  EXPECT_TRUE(contains(page, "<th>r=3</th>"));
  EXPECT_TRUE(contains(page, "V(l+1,r)"));
  EXPECT_FALSE(contains(page, "dp["));
}

}  // namespace
}  // namespace coinline
