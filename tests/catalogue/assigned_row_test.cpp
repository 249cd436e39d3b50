#include "problems/assigned_row.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "every_problem.h"

namespace coinline {
namespace {

Value leadOn(Values coins) {
  if (coins.empty()) return 0;
  return std::max(coins.front() - leadOn(coins.subspan(1)),
                  coins.back() - leadOn(coins.first(coins.size() - 1)));
}

Row coinsOf(std::string_view assignment, std::string_view student, std::size_t count = 6) {
  return assignedRow(defaultProblem(), assignment, student, count);
}

// Handed-in links hold only the names, so these never change.
TEST(AssignedRow, IsTheSameInEveryRelease) {
  const std::map<std::string_view, std::string_view> rows{
      {"coins", "10 12 16 1 17 13"},      {"coins-2", "10 8 2 5 19 16"},
      {"stone-game-7", "3 3 14 19 3 10"}, {"palindrome", "bbcaab"},
      {"merge-stones", "7 8 5 11 11 15"}, {"matrix-chain", "40 25 3 10 30 15 10"},
      {"balloons", "10 8 2 5 19 16"},     {"optimal-bst", "10 8 2 5 19 16"}};
  for (const Problem* problem : everyProblem()) {
    const Row row = assignedRow(*problem, "Week 3", "s1042", 6);
    EXPECT_EQ(inputText(problem->input.kind, row, " "), rows.at(problem->name)) << problem->name;
  }
  EXPECT_EQ(coinsOf("第三周", "2026001", 4), (Row{3, 3, 17, 16}));
}

TEST(AssignedRow, MakesTheLargerEndTheWrongFirstMove) {
  for (std::size_t count = fewestAssignedItems; count <= 10; ++count) {
    for (int student = 0; student < 20; ++student) {
      const Row row = coinsOf("Week 3", std::to_string(student), count);
      ASSERT_EQ(row.size(), count);
      const Value left = row.front() - leadOn(Values(row).subspan(1));
      const Value right = row.back() - leadOn(Values(row).first(count - 1));
      ASSERT_NE(row.front(), row.back());
      EXPECT_TRUE(row.front() > row.back() ? left < right : right < left)
          << count << ' ' << student;
    }
  }
}

TEST(AssignedRow, DefeatsEachProblemsTemptingIdeaAtEveryLength) {
  for (const Problem* problem : everyProblem().subspan(1)) {
    const auto idea = std::ranges::find(problem->mistakes, "tempting", &Mistake::name);
    ASSERT_NE(idea, problem->mistakes.end()) << problem->name;
    for (const std::size_t count : {4, 6, 20}) {
      const auto row = std::make_shared<const Row>(assignedRow(*problem, "Week 3", "s7", count));
      const coinline::Run tempted =
          problem->run(*problem, row, {.method = problem->defaultMethod, .mistake = *idea});
      EXPECT_EQ(tempted.count(), count);
      EXPECT_NE(tempted.value, problem->run(*problem, row, {problem->defaultMethod}).value)
          << problem->name << ' ' << count;
    }
  }
}

TEST(AssignedRow, DiffersAcrossAClassAndFromWeekToWeek) {
  std::set<Row> rows;
  for (int student = 1000; student < 1100; ++student) {
    for (const char* week : {"Week 3", "Week 4"})
      rows.insert(coinsOf(week, std::to_string(student)));
  }
  EXPECT_EQ(rows.size(), 200U);
  EXPECT_NE(coinsOf("Week 1", "23"), coinsOf("Week 12", "3"));
}

TEST(AssignedRow, ForgivesCaseSpacesAndFullWidthForms) {
  for (const char* student : {"S1042", " s 1042\u00A0", "ｓ１０４２"})
    EXPECT_EQ(coinsOf("week  3", student), coinsOf("Week 3", "s1042")) << student;
}

}  // namespace
}  // namespace coinline
