// The catalogue's values, solutions, methods and mistakes.
#include <gtest/gtest.h>

#include "every_problem.h"
#include "problems/engine/definition.h"
#include "rules.h"

namespace coinline {
namespace {

struct Rules {
  std::string_view problem;
  Value (*search)(const Row&);
  Value (*score)(const Row&, const std::string&);
};

constexpr auto allRules = std::to_array<Rules>({
    {"coins-2", searchCoinsTwo, scoreCoinsTwo},
    {"stone-game-7", searchStoneGame, scoreStoneGame},
    {"palindrome", searchPalindrome, scorePalindrome},
    {"merge-stones", searchMerges, scoreByDepth},
    {"matrix-chain", searchProducts, scoreProducts},
    {"balloons", searchBursts, scoreBursts},
    {"optimal-bst", searchTrees, scoreByDepth},
});

const Problem& named(std::string_view name) {
  return **std::ranges::find(everyProblem(), name, &Problem::name);
}

Row rowFor(const Problem& problem, std::string_view text) {
  return readInput(text, problem.input)->coins;
}

coinline::Run runOf(const Problem& problem, const Row& row, std::string_view method = "table",
                    const Mistake* mistake = nullptr) {
  return problem.run(problem, std::make_shared<const Row>(row),
                     {.method = problem.methodNamed(method), .mistake = mistake});
}

std::vector<Row> everyRow(const Problem& problem, Row values, std::size_t longest) {
  if (problem.input.kind == InputKind::Text) values = {'a', 'b', 'c'};
  std::vector<Row> rows{{}};
  for (std::size_t index = 0; index < rows.size(); ++index) {
    for (const Value value : rows[index].size() < longest ? values : Row{}) {
      rows.push_back(rows[index]);
      rows.back().push_back(value);
    }
  }
  std::erase_if(rows, [&](const Row& row) { return itemCount(problem.input.kind, row) < 1; });
  return rows;
}

class EachProblem : public testing::TestWithParam<std::size_t> {
 protected:
  static const Rules& rules() { return allRules[GetParam()]; }
  static const Problem& problem() { return named(rules().problem); }

  static void expectRight(const Row& row) {
    const coinline::Run run = runOf(problem(), row);
    ASSERT_EQ(run.value, rules().search(row)) << joinValues(row, ",");
    ASSERT_EQ(rules().score(row, run.solution), run.value) << run.solution;
  }
};

TEST(Catalogue, HasRulesForEveryProblem) { EXPECT_EQ(everyProblem().size(), 1 + allRules.size()); }

TEST_P(EachProblem, AgreesWithItsRulesOnAllTinyInputs) {
  for (const Row& row : everyRow(problem(), {1, 2, 5}, 5)) expectRight(row);
  if (problem().input.kind != InputKind::Numbers) return;
  for (const Row& row : everyRow(problem(), {-3, 0, 4}, 4)) expectRight(row);
}

TEST_P(EachProblem, AgreesWithItsRulesOnRandomInputs) {
  for (std::uint32_t seed = 0; seed < 8; ++seed)
    expectRight(randomInput(problem().input.kind, {6, seed}));
}

TEST_P(EachProblem, EndsInOneValueByEveryMethodAndCountsItsCalls) {
  const InputKind kind = problem().input.kind;
  // The most calls are made where no letters match.
  const Row row = kind == InputKind::Text ? rowFor(problem(), "abcdef") : randomInput(kind, {6, 3});
  for (const MethodView* view : problem().methods) {
    const coinline::Run run = runOf(problem(), row, view->method->name);
    const Trace& trace = *run.trace;
    EXPECT_EQ(trace.event(trace.lastStep() - 1).value, rules().search(row));
    if (!trace.isSearch()) continue;
    EXPECT_EQ(static_cast<double>(trace.costAt(trace.lastStep()).calls), view->workFor(6));
  }
}

TEST_P(EachProblem, PredictsTheCachedCallsOfALongerRowThanItMeasured) {
  Row row(problem().input.kind == InputKind::Dimensions ? 36 : 35);
  std::iota(row.begin(), row.end(), 'A');
  const coinline::Run run = runOf(problem(), row, "cached-tree");
  EXPECT_DOUBLE_EQ(static_cast<double>(run.trace->tree().nodes().size()), run.view->workFor(35));
}

TEST_P(EachProblem, HasAShortestCounterexampleForEachMistake) {
  ASSERT_EQ(problem().mistakes.size(), 2U);
  for (const Mistake* mistake : problem().mistakes) {
    const Row found =
        runOf(problem(), rowFor(problem(), problem().examples[0].row), "table", mistake)
            .verdict.counterexample;
    ASSERT_FALSE(found.empty()) << mistake->name;
    const coinline::Run exposed = runOf(problem(), found, "table", mistake);
    EXPECT_NE(exposed.value, rules().search(found));
    EXPECT_TRUE(exposed.verdict.firstWrongStep);
    for (const Row& shorter : everyRow(problem(), {1, 4, 30}, found.size() - 1))
      ASSERT_EQ(runOf(problem(), shorter, "table", mistake).value, rules().search(shorter))
          << mistake->name;
  }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EachProblem, testing::Range<std::size_t>(0, allRules.size()));

struct Worked {
  std::string_view problem;
  std::string_view row;
  Value value;
  std::string_view solution{};
  std::optional<Value> tempting{};
};

TEST(Catalogue, MakesThePointOfEachExample) {
  const auto worked = std::to_array<Worked>({
      {"coins-2", "2, 1, 9, 3, 4", -1},
      {"coins-2", "1, 1, 1, 9", 8, "1 2 1", -8},
      {"coins-2", "1, 2, 2", 1, "2 1"},
      {"coins-2", "1, 2, 4", -1},
      {"stone-game-7", "5, 3, 1, 4, 2", 6},
      {"stone-game-7", "7, 90, 5, 1, 100, 10, 10, 2", 122},
      {"stone-game-7", "1, 9", 9, "LL"},
      {"stone-game-7", "2, 1, 9, 9", 11, "", 10},
      {"palindrome", "character", 5, "carac", 3},
      {"palindrome", "bbbab", 4, "bbbb"},
      {"palindrome", "cbbd", 2, "bb"},
      {"palindrome", "racecar", 7, "racecar"},
      {"palindrome", "abcde", 1},
      {"merge-stones", "6, 4, 4, 6", 40, "((6+4)+(4+6))", 42},
      {"merge-stones", "10, 20, 30, 40", 190, "(((10+20)+30)+40)"},
      {"merge-stones", "7, 6, 8, 6, 1, 1", 68},
      {"merge-stones", "5, 5, 5, 5, 5, 5, 5, 5", 120, "(((5+5)+(5+5))+((5+5)+(5+5)))"},
      {"matrix-chain", "30, 35, 15, 5, 10, 20, 25", 15125, "((A0(A1A2))((A3A4)A5))"},
      {"matrix-chain", "10, 30, 5, 60", 4500, "((A0A1)A2)"},
      {"matrix-chain", "100, 100, 100, 100, 1", 30'000, "(A0(A1(A2A3)))", 2'010'000},
      {"matrix-chain", "10, 10, 10, 10, 10", 3000, "", 3000},
      {"balloons", "3, 1, 5, 8", 167, "1 5 3 8"},
      {"balloons", "1, 5", 10},
      {"balloons", "9, 1, 1, 9", 180, "1 1 9 9"},
      {"balloons", "4, 0, 4", 20, "0 4 4"},
      {"optimal-bst", "4, 2, 6, 3", 26, "((4 (2)) 6 (3))"},
      {"optimal-bst", "34, 8, 50", 142, "((34 (8)) 50)"},
      {"optimal-bst", "5, 4, 4, 3", 31, "", 34},
      {"optimal-bst", "1, 1, 1, 1, 1, 1, 1", 17, "(((1) 1 (1)) 1 ((1) 1 (1)))"},
  });
  for (const Worked& each : worked) {
    SCOPED_TRACE(each.row);
    const Problem& problem = named(each.problem);
    const Row row = rowFor(problem, each.row);
    const coinline::Run run = runOf(problem, row);
    EXPECT_EQ(std::ranges::count(problem.examples, each.row, &Example::row), 1);
    EXPECT_EQ(run.value, each.value);
    EXPECT_TRUE(each.solution.empty() || run.solution == each.solution) << run.solution;
    const Value tempting = runOf(problem, row, "table", problem.mistakes[1]).value;
    EXPECT_EQ(tempting, each.tempting.value_or(tempting));
  }
}

TEST(Catalogue, GivesEachMethodsGrowth) {
  const auto times = [](std::string_view name) {
    return namesOf(named(name).methods,
                   [](const MethodView* view) { return view->complexity.time; });
  };
  using Times = std::vector<std::string>;
  EXPECT_EQ(times("coins-2"), (Times{"O(1.62ⁿ)", "O(n)", "O(n)"}));
  EXPECT_EQ(times("palindrome"), (Times{"O(2ⁿ)", "O(n²)", "O(n²)"}));
  EXPECT_EQ(times("matrix-chain"), (Times{"O(3ⁿ)", "O(n³)", "O(n³)"}));
}

}  // namespace

}  // namespace coinline
