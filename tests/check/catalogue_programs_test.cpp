// Verdicts on programs for the catalogue's problems, and for a lecturer's own.
#include <gtest/gtest.h>

#include "../catalogue/rules.h"
#include "every_problem.h"
#include "fake_programs.h"
#include "problems/custom.h"
#include "problems/engine/definition.h"

namespace coinline::fake {
namespace {

using enum CheckStatus;

/// The problem with another recurrence.
std::shared_ptr<const Problem> variantOf(const Problem& problem, std::string_view recurrence) {
  CustomTexts texts = textsOf(problem);
  texts.recurrence = recurrence;
  return customProblem(texts);
}

Value valueOf(const Problem& problem, const Row& row) {
  return fill(problem.recurrence(), row).table.whole();
}

/// Plays out the rules, which is only possible on short rows, and takes the time for it.
Answerer searching(Value (*search)(const Row&)) {
  return onRow([=](const Row& row) {
    if (row.size() > 7) return CallResult{ResultKind::TimedOut};
    CallResult result = returned(search(row));
    result.milliseconds = 0.01;
    for (std::size_t factor = 1; factor <= row.size(); ++factor)
      result.milliseconds *= static_cast<double>(factor);
    return result;
  });
}

TEST(CataloguePrograms, ASearchOfTheRulesIsSlowButRight) {
  const std::vector<std::pair<std::string_view, Value (*)(const Row&)>> searches{
      {"coins-2", searchCoinsTwo},      {"stone-game-7", searchStoneGame},
      {"palindrome", searchPalindrome}, {"merge-stones", searchMerges},
      {"matrix-chain", searchProducts}, {"balloons", searchBursts},
      {"optimal-bst", searchTrees}};
  for (const auto& [name, search] : searches) {
    const Checked checked = check(programOf("solve"), searching(search), {problemNamed(name)});
    EXPECT_EQ(checked.status, Right) << name << ": " << checked.words.heading;
    EXPECT_TRUE(checked.isSlow) << name;
    EXPECT_TRUE(checked.excused.empty()) << name;
  }
}

TEST(CataloguePrograms, TheTemptingIdeaIsWrong) {
  for (const Problem* problem : everyProblem().subspan(1)) {
    const std::string_view idea = problem->definition->idea.recurrence;
    const auto variant = variantOf(*problem, idea.empty() ? "dp[i][j-1] + sum(i, j)" : idea);
    const Checked checked =
        check(programOf("solve"), onRow([&](const Row& row) { return valueOf(*variant, row); }),
              {problemNamed(problem->name)});
    ASSERT_EQ(checked.status, Wrong) << problem->name;
    EXPECT_LE(checked.counterexample.size(), 5U) << checked.words.heading;
    EXPECT_EQ(checked.expected, ProgramAnswer(valueOf(*problem, checked.counterexample)));
    EXPECT_EQ(checked.got, ProgramAnswer(valueOf(*variant, checked.counterexample)));
  }
}

TEST(CataloguePrograms, PassesKeysBeforeFrequencies) {
  const auto problem = problemNamed("optimal-bst");
  const auto answer = [&](const Call& call) {
    EXPECT_TRUE(std::ranges::is_sorted(rowIn(call.arguments[0])));
    return returned(valueOf(*problem, rowIn(call.arguments[1])));
  };
  for (const Program& program :
       {programOf("optimalSearchTree", {"keys", "freq", "n"}), programOf("cost", {"keys", "freq"})})
    EXPECT_EQ(check(program, answer, {problem, {}, 100}).status, Right);
}

TEST(CataloguePrograms, CountsEitherDimensionsOrMatrices) {
  const auto problem = problemNamed("matrix-chain");
  for (const Value extra : {0, 1}) {
    const auto answer = [&](const Call& call) {
      Row row = rowIn(call.arguments[1]);
      row.resize(std::get<Value>(call.arguments[0]) + extra);
      return returned(row.size() < 2 ? 0 : valueOf(*problem, row));
    };
    const Program program = programOf("matrixMultiplication", {"N", "arr"});
    EXPECT_EQ(check(program, answer, {problem, {}, 100}).status, Right) << extra;
  }
}

TEST(CataloguePrograms, TheSecondCoinGameAsksForAStrictWin) {
  const auto problem = problemNamed("coins-2");
  const auto statusWith = [&](Value leastLead) {
    const auto wins = [&](const Row& row) { return valueOf(*problem, row) >= leastLead; };
    return check(programOf("firstWillWin"), onRow(wins), {problem}).status;
  };
  EXPECT_EQ(statusWith(1), Right);
  EXPECT_EQ(statusWith(0), Wrong);
}

TEST(CustomPrograms, AreHeldAgainstTheLecturersRecurrence) {
  const auto problem = customProblem({.table = TableShape::Prefix,
                                      .base = "max(a[j], 0)",
                                      .recurrence = "max(dp[j-1], dp[j-2] + a[j])"});
  const auto robber = [](const Row& row) {
    Value skipped = 0;
    Value best = 0;
    for (const Value item : row) skipped = std::exchange(best, std::max(best, skipped + item));
    return best;
  };
  const Checked right = check(programOf("rob"), onRow(robber), {problem});
  EXPECT_EQ(right.status, Right);
  EXPECT_EQ(right.answers, AnswerKind::Number);
  const Checked wrong = check(programOf("rob"), onRow(total), {problem});
  EXPECT_EQ(wrong.words.heading, "Wrong on [1, 1]");
  EXPECT_EQ(wrong.words.summary, "It returns 2, but the answer is 1.");

  EXPECT_EQ(
      check(programOf("rob"), onRow(robber), {customProblem({.recurrence = "max("})}).obstacle,
      Obstacle::NoReference);
}

}  // namespace
}  // namespace coinline::fake
