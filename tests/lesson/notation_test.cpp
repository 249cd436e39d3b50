// The options `index-from` and `notation`, and what is typed under them.
#include <gtest/gtest.h>

#include "every_problem.h"
#include "lesson/modes/build/draft.h"
#include "lesson/modes/check/verdict.h"
#include "lesson/options.h"
#include "lessons.h"
#include "view/narration.h"

namespace coinline {
namespace {

const std::vector<Setting> course{{"index-from", "1"}, {"notation", "V(l,r)"}};
const std::vector<Setting> usual{{"index-from"}, {"notation"}};

Lesson openedInCourse(std::vector<Setting> settings) {
  settings.insert(settings.end(), course.begin(), course.end());
  return opened(settings);
}

std::string typedIn(const Lesson& lesson) { return draftOf(lesson).recurrence; }

bool isJudgedRight(const Lesson& lesson) {
  return !draftDiagnostic(lesson) && lesson.run().judgement.value_or(Judgement{}).computes;
}

TEST(NotationOption, ReadsPatternsAsPeopleTypeThem) {
  for (const auto& [typed, pattern] : std::to_array<std::pair<const char*, const char*>>({
           {"V(i,j)", "V(i,j)"},
           {" OPT (i, j)\n", "OPT(i,j)"},
           {"m[i, j]", "m[i,j]"},
           {"f [l] [r]", "f[l][r]"},
           {"Ｖ（ｉ，ｊ）", "V(i,j)"},
           {"f【l】【r】", "f[l][r]"},
           {"Δ(α,β)", "Δ(α,β)"},
           {"最优（左、右）", "最优(左,右)"},
           {"A[left][right]", "A[left][right]"},
           {"best_2(lo,hi)", "best_2(lo,hi)"},
           {"", "dp[i][j]"},
       })) {
    const Lesson lesson = opened({{"notation", typed}});
    EXPECT_EQ(errorIn(lesson), "") << typed;
    EXPECT_EQ(lesson.preferences.notation.pattern(), pattern);
    const std::string right =
        clauseTextOf(*lesson.problem, Clause::Recurrence, lesson.preferences.notation);
    EXPECT_TRUE(isJudgedRight(configured(lesson, {{"mode", "build"}, {"recurrence", right}})))
        << right;
  }
}

TEST(NotationOption, NamesWhatIsWrongAndKeepsTheOldOne) {
  const std::string endless(5000, 'V');
  for (const auto& [typed, cause] : std::to_array<std::pair<const char*, const char*>>({
           {"V", "“V” is not a name with two indices in brackets. Write it as V(i,j), m[i,j] or"},
           {"V(i,j]", "is not a name with two"},
           {"V(i,j,k)", "is not a name with two"},
           {"V(1,2)", "is not a name with two"},
           {"<b>(i,j)", "is not a name with two"},
           {endless.c_str(), "is not a name with two"},
           {"T_{i,j}", "has a subscript"},
           {"$T_{ij}$", "has a subscript"},
           {"F(i)", "has one index"},
           {"V(i,i)", "“i” is used twice"},
           {"V(i,k)", "“k” already means something"},
           {"a[i][j]", "“a” already means something"},
           {"max(i,j)", "“max” already means something"},
           {"V(in,out)", "“in” already means something"},
           {"dp[j][i]",
            "“j” cannot stand there, since i always means the first end and j the last"},
           {"V(beginning,end)", "“beginning” is longer than the limit of 5 characters"},
       })) {
    const Lesson lesson = configured(opened(course), {{"notation", typed}});
    EXPECT_TRUE(contains(errorIn(lesson), cause)) << errorIn(lesson);
    EXPECT_EQ(lesson.preferences.notation.pattern(), "V(l,r)");
    EXPECT_EQ(errorIn(configured(lesson, {{"notation", "f[l][r]"}})), "");
  }
  EXPECT_TRUE(contains(errorIn(opened({{"index-from", "2"}})), "0 or 1"));
}

TEST(NotationOption, LeavesThePublicStateAsItIs) {
  for (const Problem* problem : everyProblem()) {
    for (const char* step : {"6", "end"}) {
      const std::vector<Setting> link{{"problem", std::string(problem->name)}, {"step", step}};
      State state = stateOf(openedInCourse(link));
      const State fromZero = stateOf(opened(link));
      state.text = fromZero.text;
      EXPECT_TRUE(state == fromZero) << problem->name;
    }
  }
}

TEST(NotationOption, ConvertsADraftForTheProblemThatItWasWrittenFor) {
  const Lesson draft = opened(
      {{"problem", "matrix-chain"},
       {"mode", "build"},
       {"recurrence", "min(dp[i][k] + dp[k+1][j] + a[i]*a[k+1]*a[j+1] for k in range(i, j))"}});
  Lesson lesson = after(draft, {action::ChooseMode{0}, action::ChooseProblem{0}});
  lesson = configured(configured(lesson, {{"index-from", "1"}}), {{"problem", "matrix-chain"}});
  EXPECT_EQ(configured(lesson, {{"mode", "build"}}).run().value, 15125);
}

TEST(TypedInNotation, CountsAsTheCourseDoes) {
  for (const auto& [problem, base, recurrence] : std::to_array<std::array<const char*, 3>>({
           {"coins", "V(l,l) = a[l]", "V(l,r) = max(a[l] - V(l+1,r), a[r] - V(l,r-1))"},
           {"coins", "a[i]", "max(a[i] - dp[i+1][j], a[j] - dp[i][j-1])"},
           {"matrix-chain", "0", "min(V(l,k) + V(k+1,r) + p[l-1]*p[k]*p[r] for k in range(l, r))"},
           {"merge-stones", "0", "sum(a[l:r+1]) + min(V(l,i) + V(i+1,r) for i in range(l, r))"},
           {"coins-2", "V(n) = a[n]", "sum(a[l:]) - min(V(l+1), V(l+2))"},
           {"balloons", "(a[l-1] if l > 1 else 1) * a[l] * (a[l+1] if l < n else 1)",
            "max(V(l,k-1) + V(k+1,r) + (a[l-1] if l > 1 else 1) * a[k] * (a[r+1] if r < n else 1)"
            " for k in range(l, r+1))"},
       })) {
    const Lesson lesson = openedInCourse(
        {{"problem", problem}, {"mode", "build"}, {"base", base}, {"recurrence", recurrence}});
    EXPECT_TRUE(isJudgedRight(lesson)) << recurrence << errorIn(lesson);
    EXPECT_TRUE(isJudgedRight(opened(linkTo(lesson)))) << recurrence;
    EXPECT_EQ(typedIn(opened(linkTo(lesson))), recurrence);

    const Lesson changed = configured(lesson, usual);
    EXPECT_TRUE(isJudgedRight(changed)) << draftOf(changed).recurrence;
    EXPECT_TRUE(isJudgedRight(opened(linkTo(changed)))) << draftOf(changed).recurrence;
    EXPECT_EQ(typedIn(configured(changed, course)), recurrence);
  }
}

TEST(TypedInNotation, AFaultIsToldFromOne) {
  const Lesson lesson = openedInCourse({{"mode", "build"}, {"recurrence", "a[0] + V(l+1,r)"}});
  EXPECT_TRUE(contains(errorIn(lesson),
                       "while filling V(1,2): it asks for item 0, and the items "
                       "are 1 to 3. A cell here holds items l to r, both "
                       "included, counted from 1"))
      << errorIn(lesson);
}

TEST(TypedInNotation, GoesToACell) {
  const Lesson map = openedInCourse({{"random", "300"}});
  for (const char* text : {"1, 300", "V(1,300)", "l=1 r=300"}) {
    const Lesson there = after(map, {watch::TypeCell{text}, watch::GoToCell{}});
    EXPECT_EQ(there.trace().cellNear(there.step), (Interval{0, 299})) << text;
  }
  for (const char* text : {"0, 5", "1, 301", "r=1 l=5"}) {
    EXPECT_TRUE(contains(errorIn(after(map, {watch::TypeCell{text}, watch::GoToCell{}})),
                         "two numbers l, r with 1 ≤ l ≤ r ≤ 300"))
        << text;
  }
}

TEST(ChangeOfNotation, KeepsCommentsTheStepAndAHalfTypedText) {
  const Lesson built =
      opened({{"mode", "build"},
              {"recurrence", "x = a[i] - dp[i+1][j]  # left\nmax(x, a[j] - dp[i][j-1])"},
              {"step", "4"}});
  const Lesson changed = configured(built, course);
  EXPECT_EQ(draftOf(changed).base, "a[l]");
  EXPECT_EQ(draftOf(changed).recurrence, "x = a[l] - V(l+1,r)  # left\nmax(x, a[r] - V(l,r-1))");
  EXPECT_EQ(changed.step, 4);

  const Lesson unfinished =
      configured(after(built, build::TypeRecurrence{"max(a[i] - dp[i+1]["}), course);
  EXPECT_EQ(draftOf(unfinished).recurrence, "max(a[l] - V(l+1,");
  EXPECT_EQ(draftOf(unfinished).lastRecurrence, draftOf(changed).recurrence);
}

TEST(ChangeOfNotation, KeepsAQuiz) {
  const Lesson quiz =
      after(opened({{"problem", "merge-stones"}, {"mode", "predict"}, {"step", "4"}}),
            {action::Next{}, action::Next{}});
  EXPECT_EQ(linkTo(configured(configured(quiz, course), usual)), linkTo(quiz));
}

/// Its value is the sum of the places of all its items but the first, counted as it was written.
const std::vector<Setting> placeSums{{"problem", "custom"},
                                     {"problem-base", "0"},
                                     {"problem-recurrence", "dp[i][j-1] + j"},
                                     {"row", "7, 7, 7"}};

TEST(ChangeOfNotation, ALecturersProblemKeepsItsMeaning) {
  ASSERT_EQ(opened(placeSums).run().value, 1 + 2);
  ASSERT_EQ(openedInCourse(placeSums).run().value, 2 + 3);
  const Lesson changed = configured(opened(placeSums), course);
  EXPECT_EQ(changed.custom.value_or(CustomTexts{}).recurrence, "V(l, r - 1) + (r - 1)");
  EXPECT_EQ(opened(linkTo(changed)).run().value, 3);
  EXPECT_EQ(configured(changed, {{"problem-title", "Places"}}).run().value, 3);
  EXPECT_TRUE(contains(commandFor(changed), "--problem-recurrence='dp[i][j-1] + j'"));
  // A text that comes with the notation is written in it.
  std::vector<Setting> together = course;
  together.push_back(placeSums[2]);
  EXPECT_EQ(configured(opened(placeSums), together).run().value, 5);
}

TEST(ChangeOfNotation, UndoBringsBackAProblemFromBeforeIt) {
  const Lesson replaced = after(opened(placeSums), action::DrawRandom{1});
  const Lesson undone = after(configured(replaced, course), action::Undo{});
  EXPECT_EQ(rowOf(undone), (Row{7, 7, 7}));
  EXPECT_EQ(undone.run().value, 3);
  EXPECT_EQ(undone.preferences.notation, opened(course).preferences.notation);
  EXPECT_EQ(opened(linkTo(undone)).run().value, 3);
}

}  // namespace
}  // namespace coinline
