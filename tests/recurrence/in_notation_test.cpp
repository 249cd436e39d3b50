// Formulas that are converted to another notation, held against the tables that they fill.
#include "recurrence/in_notation.h"

#include <gtest/gtest.h>

#include "../listings/recurrence_cases.h"
#include "recurrence/printer.h"

namespace coinline {
namespace {

using enum Notation::Brackets;

Expression readIn(const Notation& notation, const std::string& text, Clause clause,
                  Signature signature) {
  const auto parsed = parseExpression(text, clause, signature, notation);
  const auto* expression = std::get_if<Expression>(&parsed);
  EXPECT_NE(expression, nullptr) << text;
  return expression != nullptr ? *expression : Expression();
}

std::vector<Case> everyCase() {
  std::vector<Case> cases = drawnCases(45);
  for (const auto& more : {catalogueCases(), awkwardCases()})
    cases.insert(cases.end(), more.begin(), more.end());
  return cases;
}

Recurrence recurrenceIn(const Notation& notation, const Case& one) {
  const auto read = [&](const std::string& text, Clause clause) {
    return readIn(notation, converted(text, clause, one.signature, usualNotation(), notation),
                  clause, one.signature);
  };
  return {read(one.base, Clause::Base), read(one.step, Clause::Recurrence)};
}

const Row row{97, 98, 97, 99, 105};

TEST(Converting, AConvertedFormulaFillsTheSameTable) {
  // The last two take names that the formulas have for their own variables.
  const std::array notations{Notation{1}, Notation{1, "V", "l", "r", Round},
                             Notation{1, "m", "x", "p", Square}, Notation{0, "y", "L", "R"}};
  for (const Case& one : everyCase()) {
    const FilledTable right = fill(recurrenceIn(usualNotation(), one), row);
    for (const Notation& notation : notations) {
      const FilledTable filled = fill(recurrenceIn(notation, one), row);
      ASSERT_EQ(filled.cellsWritten, right.cellsWritten) << one.step << notation.pattern();
      ASSERT_EQ(filled.table.whole(), right.table.whole()) << one.step << notation.pattern();
    }
  }
}

TEST(Converting, AWorkingFromOneReadsTheSameCells) {
  for (const Case& one : everyCase()) {
    const Recurrence recurrence = recurrenceIn(usualNotation(), one);
    const FilledTable filled = fill(recurrence, row);
    const Interval whole{0, filled.table.count() - 1};
    const Working fromZero = workingOf(recurrence, row, filled.table, whole);
    const ScopedNotation notation({1});
    const Working fromOne = workingOf(recurrence, row, filled.table, whole);
    ASSERT_EQ(fromOne.reads, fromZero.reads) << one.step;
    ASSERT_EQ(fromOne.candidates.size(), fromZero.candidates.size()) << one.step;
  }
}

TEST(Converting, AHalfTypedTextIsOnlyRespelled) {
  const Notation course{0, "V", "lo", "hi", Round};
  EXPECT_EQ(respelled("lo = a[i] +", usualNotation(), course), "lo = a[i] +");
  for (const Case& one : catalogueCases()) {
    for (std::size_t length = 0; length <= one.step.size(); ++length) {
      const std::string begun = one.step.substr(0, length);
      EXPECT_EQ(respelled(respelled(begun, usualNotation(), course), course, usualNotation()),
                begun);
    }
  }
}

TEST(Converting, TheShiftsCancelWhereTheyCan) {
  const auto fromOne = [](const char* text, Signature signature = {}) {
    return converted(text, Clause::Recurrence, signature, usualNotation(), {1});
  };
  EXPECT_EQ(fromOne("j-i+1 + dp[i+1][j]"), "j-i+1 + dp[i+1][j]");
  EXPECT_EQ(fromOne("a[0] + a[n-1] if i > 0 else j"), "a[1] + a[n] if i > 1 else j - 1");
  EXPECT_EQ(fromOne("a[i]*a[j+1]", matrices), "a[i - 1] * a[j]");
  EXPECT_EQ(fromOne("R = a[j+1] if j < n-1 else 1\nreturn R*R"),
            "R = a[j + 1] if j < n else 1\nR * R");
}

}  // namespace
}  // namespace coinline
