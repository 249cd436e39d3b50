// Choosing a problem, writing one, and the modes on either.
#include <gtest/gtest.h>

#include "every_problem.h"
#include "lesson/modes/predict/quiz.h"
#include "lesson/options.h"
#include "lesson/saved_lesson.h"
#include "lessons.h"
#include "view/controls.h"
#include "view/exports/exports.h"
#include "view/exports/solved_rows.h"
#include "view/focus.h"
#include "view/narration.h"
#include "viewers.h"

namespace coinline {
namespace {

using Settings = std::vector<Setting>;

Settings operator+(Settings first, const Settings& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Settings robber(const std::string& recurrence = "max(dp[j-1], dp[j-2] + a[j])") {
  return {{"problem", "custom"},
          {"problem-title", "Table|{0} <b>"},
          {"problem-statement", "Pick numbers."},
          {"problem-table", "prefix"},
          {"problem-base", "max(a[j], 0)"},
          {"problem-recurrence", recurrence},
          {"row", "2 7 9 3 1"}};
}

std::vector<Settings> linksToEveryProblem() {
  std::vector<Settings> all{robber()};
  for (const Problem* problem : everyProblem().subspan(1))
    all.push_back({{"problem", std::string(problem->name)}});
  return all;
}

bool offers(const Lesson& lesson, std::string_view label) {
  return std::ranges::count(controlsOf(lesson, {}), label, &Control::label) > 0;
}

TEST(Problems, BurstingFirstSaysSoOfEachCandidate) {
  const std::string text =
      stateOf(opened({{"problem", "balloons"}, {"bug", "tempting"}, {"step", "6"}})).text;
  EXPECT_TRUE(contains(text, "bursts first"));
  EXPECT_FALSE(contains(text, "bursts last"));
}

TEST(Problems, StateHasEveryCandidateAndAtTheEndTheSolution) {
  const Lesson lesson = opened({{"problem", "matrix-chain"}, {"step", "17"}});
  const State state = stateOf(lesson);
  EXPECT_EQ(state.cell, (Interval{1, 4}));
  EXPECT_EQ(state.candidates, (Row{13000, 7125, 11375}));
  EXPECT_EQ(state.count, 6);
  EXPECT_EQ(state.solution, std::nullopt);
  EXPECT_TRUE(contains(state.text, "2625 + 1000 + 35·5·20 = 7125")) << state.text;

  const State end = stateOf(opened({{"problem", "palindrome"}, {"step", "end"}}));
  EXPECT_EQ(end.row, PublicRow("character"));
  EXPECT_EQ(end.solution, "carac");
  EXPECT_EQ(end.verdict, std::nullopt);
}

TEST(Problems, LinksAndSavedLessonsOpenTheSameLesson) {
  for (const Settings& problem : linksToEveryProblem()) {
    for (const Settings& rest : {Settings{{"method", "cached-tree"}, {"step", "5"}},
                                 Settings{{"mode", "predict"}, {"step", "2"}},
                                 Settings{{"mode", "build"}, {"recurrence", "1 +"}}}) {
      const Lesson lesson = opened(problem + rest);
      EXPECT_EQ(stateOf(opened(linkTo(lesson))), stateOf(lesson));
      EXPECT_EQ(stateOf(after(defaultLesson(), action::Restore{save(lesson)})), stateOf(lesson));
    }
  }
}

TEST(Problems, WhatAProblemLacksIsNotOfferedAndGetsAMessage) {
  EXPECT_TRUE(offers(defaultLesson(), "Game mode"));
  for (const Setting& lacking : {Setting{"mode", "play"}, Setting{"mode", "edit"},
                                 Setting{"method", "linear"}, Setting{"bug", "tie"}}) {
    const Lesson lesson = opened({{"problem", "balloons"}, lacking});
    EXPECT_TRUE(contains(errorIn(lesson), lacking.value.value_or("?")));
    EXPECT_EQ(stateOf(lesson).mode, "watch");
    EXPECT_FALSE(offers(lesson, "Game mode"));
  }
  EXPECT_TRUE(contains(errorIn(opened({{"problem-recurrence", "0"}})), "problem=custom"));
  EXPECT_TRUE(
      contains(errorIn(opened({{"problem", "balloons"}, {"tour", "1"}})), "not of “balloons”"));
}

TEST(Problems, AnAttributeThatChangesTheProblemKeepsTheOthersInForce) {
  const Lesson lesson = opened({{"coins", "3 1 5 8"}, {"method", "tree"}, {"step", "end"}});
  const State state = stateOf(configured(lesson, {{"problem", "balloons"}}));
  EXPECT_EQ(state.value, 167);
  EXPECT_EQ(state.method, "tree");
  EXPECT_EQ(stateOf(configured(configured(lesson, {{"problem", "balloons"}}), {{"problem"}})),
            stateOf(lesson));
}

TEST(Problems, WhatOneProblemRefusedCountsForTheNext) {
  const State state = stateOf(configured(opened({{"method", "table"}}), {{"problem", "balloons"}}));
  EXPECT_EQ(state.error, "");
  EXPECT_EQ(
      stateOf(configured(opened({{"problem", "balloons"}, {"mode", "play"}}), {{"problem"}})).mode,
      "play");
}

TEST(Problems, AHostThatSetsCoinsGetsTheCoinGameUnlessItNamedAnother) {
  const Lesson chosen = after(defaultLesson(), action::ChooseProblem{3});
  EXPECT_EQ(stateOf(configured(chosen, {{"coins", "4 1"}})).problem, "coins");
  EXPECT_EQ(stateOf(configured(chosen, {{"row", "aba"}})).problem, "palindrome");
  EXPECT_EQ(stateOf(configured(opened({{"problem", "balloons"}}), {{"coins", "4 1"}})).problem,
            "balloons");
}

TEST(Problems, EachLimitHasAMessage) {
  const auto at = [](const char* problem, const char* count, const char* method = "table") {
    return opened({{"problem", problem}, {"random", count}, {"method", method}, {"step", "end"}});
  };
  EXPECT_EQ(errorIn(at("merge-stones", "40")), "");
  EXPECT_TRUE(contains(errorIn(at("merge-stones", "41")), "at most 40 piles"));
  EXPECT_TRUE(stateOf(at("merge-stones", "41")).value);
  EXPECT_TRUE(contains(errorIn(at("merge-stones", "501")), "at most 500"));
  EXPECT_TRUE(contains(errorIn(at("palindrome", "201")), "at most 200 letters"));
  EXPECT_TRUE(contains(errorIn(at("palindrome", "5001")), "at most 5,000"));
  EXPECT_EQ(errorIn(at("merge-stones", "8", "tree")), "");
  const Lesson tree = at("merge-stones", "9", "tree");
  EXPECT_TRUE(contains(errorIn(tree), "5,000 calls"));
  EXPECT_EQ(exportAs(tree, "csv").diagnostic().limit, 8U);
}

TEST(Problems, UndoAndTheMenuBringBackTheProblemAndItsRow) {
  const Lesson own = after(opened(robber()), action::Type{"5 1 5"});
  const Lesson other = after(own, action::ChooseProblem{3});
  EXPECT_EQ(stateOf(other).problem, "palindrome");
  EXPECT_EQ(linkTo(after(other, action::Undo{})), linkTo(own));
  EXPECT_EQ(linkTo(after(other, {action::ChooseProblem{0}, action::ReturnToOwnProblem{}})),
            linkTo(own));
}

TEST(Problems, BuildJudgesAgainstTheProblemsOwnRecurrence) {
  for (const Settings& problem : linksToEveryProblem()) {
    const Lesson lesson = opened(problem + Settings{{"mode", "build"}});
    const Lesson right =
        after(lesson, build::TypeRecurrence{std::string(lesson.problem->recurrenceText)});
    EXPECT_TRUE(contains(stateOf(right).text, "not the loops")) << stateOf(right).text;
    EXPECT_TRUE(stateOf(after(lesson, build::TypeRecurrence{"7"})).counterexample);
  }
  const Lesson totals = opened({{"problem", "coins-2"},
                                {"mode", "build"},
                                {"recurrence", "sum(i, n-1) - min(dp[i+1], dp[i+2])"}});
  EXPECT_TRUE(contains(stateOf(totals).text, "Right: this computes the first player's total"));
}

TEST(Problems, ADraftIsJudgedAgainForAnotherProblem) {
  const Lesson wrong =
      opened({{"mode", "build"},
              {"recurrence", "max(sum(i+1, j) - dp[i+1][j], sum(i, j-1) - dp[i][j-1])"}});
  EXPECT_TRUE(stateOf(wrong).counterexample);
  const State state = stateOf(after(wrong, action::ChooseProblem{2}));
  EXPECT_FALSE(state.counterexample);
  EXPECT_EQ(state.value, 6);
}

TEST(Problems, AQuizAsksForTheBestSplitAndThenTheValue) {
  Lesson lesson = opened({{"problem", "matrix-chain"}, {"mode", "predict"}, {"step", "16"}});
  EXPECT_TRUE(offers(lesson, "k = 3"));
  EXPECT_FALSE(contains(stateOf(lesson).text, "7125"));
  lesson = after(lesson, predict::PickSplit{0});
  EXPECT_TRUE(contains(stateOf(lesson).text, "13000, and another does better"));
  lesson =
      after(lesson, {predict::Pick{{3, 4}}, predict::TypeAnswer{"3625"}, predict::CheckAnswer{}});
  EXPECT_TRUE(contains(stateOf(lesson).text, "only what the shorter intervals give"));
  lesson = after(lesson, {predict::TypeAnswer{"7125"}, predict::CheckAnswer{}});
  EXPECT_EQ(lesson.step, 17);
  EXPECT_EQ(stateOf(opened(linkTo(lesson))).quiz, (std::pair{0, 1}));
}

Lesson answerRightly(Lesson lesson) {
  const Event question = lesson.trace().event(lesson.step + 1);
  if (question.isSplit()) lesson = after(lesson, predict::PickSplit{question.chosen});
  for (const Interval cell : cellsReadBy(question)) lesson = after(lesson, predict::Pick{cell});
  return after(lesson, {predict::AskForHint{}, predict::TypeAnswer{std::to_string(question.value)},
                        predict::CheckAnswer{}});
}

TEST(Problems, EveryQuizCanBeAnsweredInFull) {
  for (const Settings& problem : linksToEveryProblem()) {
    Lesson lesson = after(opened(problem + Settings{{"mode", "predict"}}), predict::Continue{});
    const int questions = questionCount(lesson.run());
    for (int asked = 0; asked < questions; ++asked) {
      EXPECT_FALSE(stateOf(after(lesson, predict::AskForHint{})).text.empty());
      lesson = answerRightly(lesson);
    }
    EXPECT_TRUE(hasFinishedQuiz(lesson));
    EXPECT_EQ(stateOf(lesson).quiz, (std::pair{questions, questions}));
  }
}

void expectEveryStepShows(Viewer& viewer) {
  for (Step step = 0; step <= viewer.lesson().trace().lastStep(); ++step) {
    viewer.dispatch(action::Seek{step});
    const Lesson& lesson = viewer.lesson();
    ASSERT_FALSE(contains(stateOf(lesson).text, "{1}"));
    for (const float phase : {0.2F, 1.0F})
      ASSERT_FALSE(pictureOf(lesson).draw(contextOf(viewer, phase)).empty());
    ASSERT_FALSE(textTableOf(lesson).rows.empty());
  }
  for (const char* name : {"svg", "tikz", "csv", "md", "worksheet"})
    EXPECT_TRUE(exportAs(viewer.lesson(), name)) << name;
  EXPECT_TRUE(std::ranges::any_of(listingOf(viewer.lesson()),
                                  [](const CodeLine& line) { return line.isLit || line.isProse; }));
}

TEST(Problems, EveryStepOfEveryRunHasWordsAPictureAndExports) {
  for (const Settings& problem : linksToEveryProblem()) {
    for (const Setting& run :
         {Setting{"method", "table"}, Setting{"method", "tree"}, Setting{"method", "cached-tree"},
          Setting{"bug", "fill-order"}, Setting{"bug", "tempting"}}) {
      for (const char* count : {"1", "4"}) {
        Viewer viewer;
        configure(viewer, problem + Settings{run, {"random", count}});
        expectEveryStepShows(viewer);
      }
    }
  }
}

TEST(Problems, ExportsKeepATextAsText) {
  const Lesson lesson = opened({{"problem", "palindrome"}, {"row", "<,|=é"}});
  EXPECT_TRUE(contains(*exportAs(lesson, "csv"), R"(item,"<",",","|"," =",é)"));
  EXPECT_TRUE(contains(*exportAs(lesson, "md"), R"(| \< | \, | \| | \= | é |)"));
  EXPECT_TRUE(contains(*exportAs(lesson, "worksheet"), "<th>&lt;</th>"));
  EXPECT_EQ(*exportAs(opened(robber()), "csv"),
            "table,j=0,j=1,j=2,j=3,j=4\nitem,2,7,9,3,1\ndp,2,7,11,11,12\n");
}

TEST(CustomProblem, ShowsItsWordsAsTypedInAnyLanguage) {
  const Lesson lesson =
      opened(robber() + Settings{{"lang", "zh"}, {"problem-meaning", "Table"}, {"step", "end"}});
  EXPECT_EQ(stateOf(lesson).value, 12);
  EXPECT_EQ(stateOf(lesson).solution, "dp[4] dp[2] dp[0]");
  const std::string sheet = *exportAs(lesson, "worksheet");
  EXPECT_TRUE(contains(sheet, "Table|{0} &lt;b&gt;"));
  EXPECT_TRUE(contains(detailsOf(lesson)[1], "Table"));
}

TEST(CustomProblem, SaysWhereItsRecurrenceFailsAndKeepsIt) {
  for (const auto& [recurrence, cause] :
       {std::pair{"dp[j] + 1", "“dp[j]”"}, std::pair{"a[j+1]", "outside the row"},
        std::pair{"dp[j-1] * 100000000", "2^53"}, std::pair{"dp[j-1] +", "missing"},
        std::pair{"max(k for k in range(0, 1000000000))", "work"}}) {
    for (const char* mode : {"watch", "predict", "build", "edit"}) {
      const Lesson lesson = opened(robber(recurrence) + Settings{{"mode", mode}, {"step", "end"}});
      EXPECT_TRUE(contains(errorIn(lesson), cause)) << errorIn(lesson);
      EXPECT_EQ(stateOf(lesson).value, std::nullopt);
      EXPECT_EQ(opened(linkTo(lesson)).custom, lesson.custom);
      EXPECT_FALSE(solvedRows(lesson).front().error.empty());
    }
  }
}

TEST(CustomProblem, StartsFromAnyProblemWithTheSameAnswer) {
  for (const Problem* problem : everyProblem()) {
    const Lesson original = opened({{"problem", std::string(problem->name)}, {"step", "end"}});
    const Lesson copy = after(original, edit::Begin{});
    EXPECT_EQ(stateOf(copy).problem, "custom");
    EXPECT_EQ(stateOf(copy).value, stateOf(original).value);
    EXPECT_EQ(stateOf(after(copy, edit::Finish{})).mode, "watch");
  }
}

TEST(CustomProblem, KeepsTheRowWhileItIsEdited) {
  Lesson lesson =
      after(opened(robber()),
            {edit::Begin{}, edit::TypeText{&CustomTexts::recurrence, "dp[j-1] +"}, edit::Finish{}});
  EXPECT_EQ(stateOf(lesson).mode, "edit");
  lesson = after(lesson, edit::TypeText{&CustomTexts::recurrence, "dp[j-1] + a[j]"});
  EXPECT_EQ(lesson.input.text, "2 7 9 3 1");
  EXPECT_EQ(stateOf(lesson).value, 22);
  const std::string tooLong(longestProblemWords + 1, 'x');
  lesson = after(lesson, edit::TypeText{&CustomTexts::statement, tooLong});
  EXPECT_TRUE(contains(errorIn(lesson), "1,000 characters"));
  EXPECT_EQ(lesson.custom.value_or(CustomTexts{}).statement, tooLong);
}

}  // namespace

}  // namespace coinline
