// Recurrences whose printed code is compiled and run, for its values.
#pragma once

#include <random>

#include "base/format.h"
#include "every_problem.h"
#include "problems/engine/definition.h"

namespace coinline {

struct Case {
  std::string name;
  Signature signature;
  Submission submission;
  std::string base;
  std::string step;
  /// Rows whose values come from a search over the problem's rules.
  std::vector<std::pair<Row, Value>> worked{};
};

inline Row textRow(std::u32string_view text) { return {text.begin(), text.end()}; }

inline constexpr Signature suffix{TableShape::Suffix};
inline constexpr Signature prefix{TableShape::Prefix};
inline constexpr Signature letters{TableShape::Interval, InputKind::Text};
inline constexpr Signature matrices{TableShape::Interval, InputKind::Dimensions};

/// Each problem on its examples, whose values tests/catalogue holds against the problem's rules.
inline std::vector<Case> catalogueCases() {
  std::vector<Case> cases;
  for (const Problem* problem : everyProblem().subspan(1)) {
    cases.push_back({std::string(problem->name), problem->signature(),
                     problem->definition->submission, std::string(problem->baseText),
                     std::string(problem->recurrenceText)});
    for (const Example& example : problem->examples) {
      const auto row = std::make_shared<const Row>(readInput(example.row, problem->input)->coins);
      cases.back().worked.emplace_back(*row,
                                       problem->run(*problem, row, {problem->defaultMethod}).value);
    }
  }
  return cases;
}

inline std::vector<Case> awkwardCases() {
  using enum Submission::Form;
  return {
      {"neighbours",
       prefix,
       {},
       "max(a[j], 0)",
       "max(dp[j-1], dp[j-2] + a[j])",
       {{{2, 7, 9, 3, 1}, 12}}},
      {"emoji",
       letters,
       {},
       "a[i]",
       "dp[i+1][j-1] + 2 if a[i] == a[j] else dp[i+1][j]",
       {{textRow(U"😀上海上😀"), 4 + U'海'}}},
      {"truths",
       {},
       {},
       "(a[i] > 0) + (not a[i])",
       "dp[i+1][j] * (a[i] < a[j]) - (a[i] and a[j] or not i) + (1 if a[j] - 2 else abs(a[i]))"},
      {"brackets",
       letters,
       {"count", StandardInput},
       "a[i] - 'a'",
       "c = a[i]\nmax(dp[i+1][j-1] + (c == '(' and a[j] == ')'), dp[i][j-1] - sum(i, i+1), a[j])"},
      {"filter",
       {},
       {},
       "1",
       "max(dp[i+1][j], max(dp[i+1][k-1] + dp[k][j] + a[k] for k in range(i+1, j+1) if a[k] > "
       "a[i]))"},
      {"nested",
       {},
       {},
       "a[i]",
       "3 - min(max(dp[i][k] - a[m] for m in range(k, j+1)) + dp[k+1][j] for k in range(i, j))"},
      {"branches",
       {},
       {"solve", KeysAndFreq},
       "i",
       "1 + (min(dp[k][j] for k in range(i+2, j+1)) if j - i > 1 and "
       "max(a[k] for k in range(i+2, j+1)) > a[i] else 2 if a[j] else dp[i+1][j])"},
      {"names",
       {},
       {},
       "new = a[i]\nMath = new * 2\nMath - new",
       "prefix = sum(i, j)\nbefore = a[i-1]\nd = dp[i+1][j]\n"
       "max(prefix - d + (before if i > 0 else k) for k in range(i, j))"},
      {"leaps",
       suffix,
       {"goesFirst", WhoWinsMethod},
       "a[i]",
       "max(sum(i, k) - dp[k+1] for k in range(i, min(i+3, n))) + dp[i+5] - sum(i+1, j)"},
      {"far",
       prefix,
       {},
       "a[0]",
       "dp[j - 1 - abs(a[j]) * 4] + sum(abs(a[j]) * 4, j) + min(dp[k] for k in range(0, j))"},
      {"sides",
       matrices,
       {"solve", StandardInput},
       "a[i] - a[j+1]",
       "dp[i+2][j] - dp[i][j-1] + sum(i+1, j-1) + a[n]"},
  };
}

/// Draws formulas from the whole language. Most read only what is there.
class FormulaDrawer {
 public:
  FormulaDrawer(std::mt19937_64& chance, TableShape table) : chance_(chance), table_(table) {}

  std::string step() {
    std::string text;
    for (const char* name : {"x", "y"}) {
      text += format("{0} = {1}\n", name, formula(2));
      values_.emplace_back(name);
    }
    return text + format("{0} + x - y", formula(3));
  }

 private:
  std::string oneOf(const std::vector<std::string>& choices) {
    return choices[chance_() % choices.size()];
  }

  std::string read() {
    const std::string index = oneOf(indices_);
    const std::string shift = oneOf({"1", "1", "2", "3"});
    const std::vector<std::vector<std::string>> cells{
        {"dp[{0}+{1}][j]", "dp[i][{0}-{1}]"}, {"dp[{0}+{1}]"}, {"dp[{0}-{1}]"}};
    const std::string cell = oneOf(cells[static_cast<std::size_t>(table_)]);
    const std::string value = oneOf(values_);
    return format(oneOf({cell, cell, "a[{0}]", "sum({0}+{1}, j)", "sum(i, {0})", "{0}", value}),
                  index, shift);
  }

  std::string loop(int depth) {
    const std::string index(1, static_cast<char>('p' + indices_.size()));
    const std::string choice = oneOf({"max", "min"});
    const std::string other = formula(depth - 1);
    indices_.push_back(index);
    const std::string body = formula(depth - 1);
    const std::string filter = formula(depth - 1);
    indices_.pop_back();
    return format(oneOf({"{0}({1} for {2} in range(i, j))", "{0}({1} for {2} in range(i, j+1))",
                         "{0}({3}, {0}({1} for {2} in range(i+1, j) if {4}))",
                         "{0}({0}({1} for {2} in range(i+1, j)), {3})"}),
                  choice, body, index, other, filter);
  }

  std::string formula(int depth) {
    if (depth == 0) return read();
    if (chance_() % 5 == 0) return loop(depth);
    const std::string form = oneOf(
        {"({0} + {1})", "({0} - {1})", "({0} * 2)", "(-{0})", "abs({0})", "max({0}, {1})",
         "min({0}, {1}, {2})", "({0} < {1})", "({0} != {1})", "(not {0})", "({0} > 1 and {1} > 0)",
         "({0} == 0 or {1} <= 2)", "({0} if {1} >= {2} else {1})", "({0} if {1} else {2})"});
    return fillIn(form, {Argument(formula(depth - 1)), Argument(formula(depth - 1)),
                         Argument(formula(depth - 1))});
  }

  std::mt19937_64& chance_;
  TableShape table_;
  std::vector<std::string> indices_{"i", "j"};
  std::vector<std::string> values_{"0", "3", "n", "2147483647"};
};

inline std::vector<Case> drawnCases(int count) {
  std::mt19937_64 chance(12);
  std::vector<Case> cases;
  for (int index = 0; index < count; ++index) {
    const Signature signature{static_cast<TableShape>(index % 3),
                              static_cast<InputKind>(index / 3 % 3)};
    cases.push_back({format("drawn-{0}", index),
                     signature,
                     {},
                     "a[i]",
                     FormulaDrawer(chance, signature.table).step()});
  }
  return cases;
}

}  // namespace coinline
