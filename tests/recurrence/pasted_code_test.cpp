// Recurrences as they stand in programs: several lines, any names, branches and loops.
#include <gtest/gtest.h>

#include <algorithm>

#include "reading.h"
#include "recurrence_support.h"

namespace coinline {
namespace {

constexpr Signature suffix{TableShape::Suffix};
constexpr Signature prefix{TableShape::Prefix};

void expectAllRead(std::initializer_list<const char*> texts, const std::string& meaning,
                   Clause clause = Clause::Recurrence, Signature signature = {}) {
  const std::string expected = reading(meaning, clause, signature);
  ASSERT_NE(expected, "refused") << meaning;
  for (const char* text : texts) EXPECT_EQ(reading(text, clause, signature), expected) << text;
}

ExpressionDiagnostic refusalOf(std::string_view text, Signature signature = {}) {
  const auto parsed = parseExpression(text, Clause::Recurrence, signature);
  const auto* diagnostic = std::get_if<ExpressionDiagnostic>(&parsed);
  return diagnostic != nullptr ? *diagnostic : ExpressionDiagnostic{ExpressionError::Empty};
}

TEST(PastedCode, WritesOutTemporaries) {
  expectAllRead(
      {
          "x = a[i] - dp[i+1][j]\r\ny = a[j] - dp[i][j-1]\r\ndp[i][j] = max(x, y)",
          "const long long a = v[i] - dp[i+1][j], b = v[j] - dp[i][j-1];\nreturn max(a, b);\n}\n}",
          "x, y = a[i] - dp[i+1][j], a[j] - dp[i][j-1]\nmax(x, y)",
          "y, x = a[i], a[j]\nx, y = y, x\nx -= dp[i+1][j]\ny -= dp[i][j-1]\nmax(x, y)",
          "int max;\nmax = a[i] - dp[i+1][j]; // 1st\nmax = Math.max(max, a[j] - dp[i][j-1]);\nmax",
          "b := -inf\nb = max(b, a[i] - dp[i+1][j])\nb = max(b, a[j] - dp[i][j-1])\nreturn b",
          "max<long>((long) a[i] - dp[i+1][j], static_cast<int>(a[j]) — int(dp[i][j-1]))",
          "左 = a[i] - dp[i+1][j]\n右 = a[j] - dp[i][j-1]\nmax(左, 右)",
          "dp[i][j] = max(a[i]\n- dp[i+1]\n[j], a[j] -\ndp[i][j-1])",
      },
      gapStep);
  expectAllRead({"N = 2\nN * n + A[I]"}, "2 * n + a[i]");
  expectAllRead({"L = 3\nf[l][r] = L * v[l]"}, "3 * a[i]");
}

TEST(PastedCode, KeepsTheNamesOfTemporaries) {
  const Expression step = recurrenceOf("0", "unused = 1\nEnd = a[i] + 1\nEnd * End").step;
  EXPECT_EQ(step.temporaries(), std::vector<std::string>{"End"});
  EXPECT_EQ(std::ranges::count(step.terms(), 0, &Term::temporary), 2);
  EXPECT_EQ(step.terms()[step.terms().back().left].temporary, 0);
}

TEST(PastedCode, TellsNamesByTheirUse) {
  expectAllRead(
      {
          "t[l][r] = max(w[l] - t[l+1][r], w[r] - t[l][r-1])",
          "seen[(p, q)] = max(w.at(p) - seen[(p + 1, q)], w.get(q) - seen[p, q - 1])",
          "max(w[s] - predict(w, s + 1, e, seen), w[e] - this.predict(w, s, e - 1, seen))",
          "return kept[x][y] = max(w[x] - go(x + 1, y, n, w), w[y] - go(x, y - 1, n, w));",
          "dp[j][i] = max(a[i] - dp[j][i+1], a[j] - dp[j-1][i])",
          "dp[j][i] = max(a[j] - dp[j+1][i], a[i] - dp[j][i-1])",
          "max(w[l] - go(r, l + 1), w[r] - go(r - 1, l))",
          "dp[i][i+len-1] = max(a[i] - dp[i+1][i+len-1], a[i+len-1] - dp[i][i+len-2])",
          "dp[s][s+d] = max(a[s] - dp[s+1][s+d], a[d+s] - dp[s][s+d-1])",
          "dp[e-d][e] = max(a[e-d] - dp[e-d+1][e], a[e] - dp[e-d][e-1])",
          "int j = i + m - 1;\ndp[i][j] = max(a[i] - dp[i+1][j], a[i+m-1] - dp[i][j-1]);",
      },
      gapStep);
  expectAllRead({"dp[i][i+len-1] = len"}, "j - i + 1");
  expectAllRead(
      {"dp[i][i] = nums[i]", "f[l][l] = v[l]", "return w[lo]", "if (l == r) return w[l];"}, "a[i]",
      Clause::Base);
  EXPECT_EQ(reading("oops", Clause::Base), "refused");
  EXPECT_EQ(reading("len(p)", Clause::Base, {.input = InputKind::Dimensions}), "n + 1");
}

TEST(PastedCode, DropsMemosAndTheLoopsThatFillTheTable) {
  const std::string best = "max(w[l] - go(l + 1, r), w[r] - go(l, r - 1))";
  for (const std::string& text : std::vector<std::string>{
           "if (c[l][r] != -1) return c[l][r];\nreturn c[l][r] = " + best + ";",
           "if (c[l][r] != null) return c[l][r];\nreturn " + best + ";",
           "if (l, r) in memo:\n  return memo[(l, r)]\nmemo[(l, r)] = " + best,
           "key = (l, r)\nif key not in c:\n  c[key] = " + best + "\nreturn c[key]",
           "int key = l * n + r;\nif (c.containsKey(key)) return c.get(key);\nc.put(key, " + best +
               ");\nreturn c.get(key);",
           "@cache\ndef go(l, r):\n  return " + best + "\nreturn go(0, n - 1) >= 0",
           "long long go(int l, int r)\n{\n  return " + best + ";\n}",
           std::string(
               "for (int d = 1; d < n; d++)\n  for (int l = 0, r = d; r < n; l++, r++)\n"
               "    t[l][r] = max(w[l] - t[l+1][r], w[r] - t[l][r-1]);\nreturn t[0][n-1] >= 0;"),
       }) {
    EXPECT_EQ(reading(text), gapStep) << text;
  }
}

TEST(PastedCode, IgnoresOnlyTheAnswerOrTheWinnerAtTheEnd) {
  const std::string cell = "dp[i][j] = " + std::string(gapStep) + "\n";
  const std::string loops = "for i in range(n - 1, -1, -1):\n for j in range(i + 1, n):\n  " + cell;
  const std::string function = "def f(i, j):\n  return max(a[i] - f(i+1, j), a[j] - f(i, j-1))\n";
  for (const std::string& start : {cell, loops, function}) {
    for (const char* end : {"dp[0][n-1]", "dp[0][-1] > 0", "dp[1][n]", "(int) dp[0][a.length - 1]",
                            "2 * dp[0][n-1] >= total", "dp[0][n-1] >= 0 ? true : false"})
      EXPECT_EQ(reading(start + "return " + end), gapStep) << start << end;
    for (const char* end :
         {"n - dp[0][n-1]", "dp[0][n-1] * 2", "-dp[0][n-1]", "dp[0][n-2]", "dp[0][n]",
          "max(dp[0][n-1], 0)", "dp[0][n-1] > 0 ? 5 : 7", "dp[1][n-1] >= 0"})
      EXPECT_EQ(refusalOf(start + "return " + end).error, ExpressionError::NotTheAnswer)
          << start << end;
  }
  EXPECT_EQ(reading(function + "lead = f(0, n - 1)\nprint(lead >= 0)"), gapStep);
  EXPECT_EQ(refusalOf(function + "lead = f(0, n - 1)\nreturn n - lead").token, "return n - lead");
  EXPECT_EQ(refusalOf(loops + "  top = max(top, dp[i][j])\nreturn top").token, "return top");
  EXPECT_EQ(reading("dp[j] = dp[j-1] + 1\nreturn dp[-1]", Clause::Recurrence, prefix),
            "dp[j - 1] + 1");
  EXPECT_EQ(refusalOf("dp[i] = dp[i+1] + 1\nreturn dp[0] - 1", suffix).token, "return dp[0] - 1");
}

TEST(PastedCode, ReadsTheArrayThatASumIsPassed) {
  expectAllRead({"go(freq, l + 1, r) + sum(freq, l, r) * freq[l]"},
                "dp[i+1][j] + sum(i, j) * a[i]");
}

TEST(PastedCode, SaysHowItemsAreCountedWhenARangeIsWrong) {
  for (const char* step : {"for (int k = i + 1; k < j; k++) chmax(dp[i][j], dp[i][k] + dp[k][j]);",
                           "p[i-1] * p[j]", "dp[i-1][i-1]"}) {
    const FilledTable filled = fill(recurrenceOf("0", step), Row{1, 2, 3});
    EXPECT_TRUE(messageFor(filled.diagnostic.value_or(refusalOf("")), 3)
                    .ends_with(". A cell here holds items i to j, both included, counted from 0, "
                               "and the row has no padding."))
        << step;
  }
}

TEST(PastedCode, ReadsBranches) {
  expectAllRead(
      {
          "a[i] == 'x' ? 1 : i < j ? 2 : 3",
          "if s[i] == \"x\":\n      dp[i][j] = 1\n    elif i < j: dp[i][j] = 2\n    else:\n      "
          "dp[i][j] = 3",
          "if (s.charAt(i) === 'x') { dp[i][j] = 1; } else if (i < j) dp[i][j] = 2; else dp[i][j] "
          "= 3;",
          "if (s[i] == 'x') return 1;\nif (i < j) { return 2; }\nreturn 3;",
          "x = 3\nif i < j:\n\tx = 2\nif s[i] == 'x':\n\tx = 1\nreturn x",
          "if (s[i] == 'x') 1 else if (i < j) 2 else 3",
          "val x = if (s[i] == 'x') 1 else if (i < j) 2 else 3\nreturn x",
          "dp[i][j] = 3\nif s[i] == 'x': return 1\nif i < j: return 2\nreturn dp[0][n-1]",
      },
      "1 if a[i] == 'x' else 2 if i < j else 3");
  expectAllRead({"if i > 0:\n  if j > 2:\n    return 1\nelse:\n  return 2\nreturn 3"},
                "(1 if j > 2 else 3) if i > 0 else 2");
  expectAllRead({"if (i > 0) { if (j > 2) return 1; }\nreturn 3;"}, "1 if i > 0 and j > 2 else 3");
  expectAllRead({"0 < i ≤ j", "0 < i && i <= j"}, "0 < i and i <= j");
  expectAllRead({"!i == j || true"}, "(not i) == j or 1");
  expectAllRead({"not i == j"}, "not (i == j)");
}

TEST(PastedCode, ReadsEverySplit) {
  expectAllRead(
      {
          "min([t[l][m] + t[m+1][r] for m in range(l, r)])",
          "for (int k = i; k < j; k++) chmin(dp[i][j], dp[i][k] + dp[k+1][j]);",
          "for (int k = i; k < j; k++) dp[i][j] = min(dp[i][j], dp[i][k] + dp[k+1][j]);",
          "dp[i][j] = 0x3f3f3f3f;\nfor (k = i; k <= j - 1; ++k)\n"
          "  dp[i][j] = min(dp[i][k] + dp[k+1][j], dp[i][j]);",
          "b = float('inf')\nfor i in range(l, r):\n  b = min(b, go(l, i) + go(i + 1, r))\nreturn "
          "b",
          "m[i][j] = Integer.MAX_VALUE;\nfor (int k = j - 1; k >= i; k--) {\n"
          "  int q = m[i][k] + m[k+1][j];\n  if (q < m[i][j]) { m[i][j] = q; s[i][j] = k; }\n}",
          "b = 1e18\nfor k in range(j - 1, i - 1, -1):\n  q = dp[i][k] + dp[k+1][j]\n"
          "  b = b if b <= q else q\nb",
      },
      "min(dp[i][k] + dp[k+1][j] for k in range(i, j))");
  expectAllRead({"b = 0\nfor k in range(i, j + 1):\n  if a[k] > 2:\n    b = max(b, a[k])\nb",
                 "b = 0; for (k = i; k <= j; k += 1) if (a[k] > 2 && a[k] > b) b = a[k]; b"},
                "max(0, max(a[k] for k in range(i, j + 1) if a[k] > 2))");
  expectAllRead({"sum(a[k] for k in range(i, j + 1))", "sum(w[i:j+1])", "sum(freq, i, j)",
                 "sum(i, j, nums)", "s = 0; for (k = i; k <= j; k++) s += a[k]; s"},
                "sum(i, j)");
  expectAllRead({"sum(a[i..j])", "sum(w[i .. j])"}, "sum(i, j)");
  expectAllRead({"sum(a[i+1..j-1])"}, "sum(i + 1, j - 1)");
  expectAllRead({"sum(a[0..2])"}, "sum(0, 2)");
  expectAllRead({"low = min(a[k] for k in range(i, j))\nmax(a[k] - low for k in range(i, j))"},
                "max(a[x] - min(a[y] for y in range(i, j)) for x in range(i, j))");
}

TEST(PastedCode, PassesOverAnInnerLoopWithNoRound) {
  const Recurrence rise = recurrenceOf("0",
                                       "b = -sys.maxsize\nfor x in range(i, j + 1):\n"
                                       "  for y in range(x + 1, j + 1):\n"
                                       "    b = max(b, a[y] - a[x])\nreturn b");
  EXPECT_EQ(fill(rise, Row{7, 1, 5, 3, 6, 4}).table.whole(), 5);
}

TEST(PastedCode, TakesAnyNameForTheIndexOfALine) {
  expectAllRead({"max(dp[i-1], dp[i-2] + a[i])", "b[x] = max(b[x-1], b[x-2] + w[x])",
                 "return max(go(w, p - 1), go(w, p - 2) + w[p])"},
                "max(dp[j-1], dp[j-2] + a[j])", Clause::Recurrence, prefix);
  expectAllRead({"f[j] = a[j] - f[j+1]"}, "a[i] - dp[i+1]", Clause::Recurrence, suffix);
  expectAllRead({"dp[0] = w[0]"}, "a[0]", Clause::Base, prefix);
  expectAllRead({"dp[n-1] = w[n-1]"}, "a[n-1]", Clause::Base, suffix);
  const auto rob = recurrenceOf("a[0]", "max(dp[i-1], dp[i-2] + a[i])", prefix);
  EXPECT_EQ(fill(rob, Row{2, 7, 9, 3, 1}).table.whole(), 12);
  EXPECT_EQ(refusalOf("dp[i+1][j]", suffix).error, ExpressionError::TwoIndices);
  EXPECT_EQ(refusalOf("best[j-1] + 1", prefix).error, ExpressionError::UnclearArray);
}

TEST(PastedCode, GivesTheTrueReason) {
  struct Case {
    const char* text;
    ExpressionError error;
    const char* token;
  };
  using enum ExpressionError;
  for (const auto& [text, error, token] : std::vector<Case>{
           {"t[j] = max(a[i] - t[j], a[j] - t[j-1])", RollingArray, "t[j]"},
           {"s[j+1] - s[i] - dp[i+1][j]", PrefixSums, "s[j+1]"},
           {"sum[j] - dp[i+1][j]", PrefixSums, "sum[j]"},
           {"side * a[r] + go(l + 1, r, -side)", ThirdIndex, "go(l + 1, r, -side)"},
           {"a[i] + go(i + 1, j, false)", ThirdIndex, "go(i + 1, j, false)"},
           {"dp[i][j][0] = 1", ThirdIndex, "dp[i][j][0]"},
           {"dp[i+1][j].second", ThirdIndex, ".second"},
           {"w[i] + u[j]", SecondRow, "u[j]"},
           {"t[i][j] = t[i+1][j] + u[i][j-1]", SecondTable, "u[i][j-1]"},
           {"t[i][j] = cost(i, j) + t[i+1][j]", SecondTable, "cost(i, j)"},
           {"f[l][r] = L * v[l]", UnknownName, "L"},
           {"t[s][m] = w[s+m-1] - t[s][m-1]", IndexedByLength, "w[s+m-1]"},
           {"go(l + 1, n)", UnclearEnds, "go(l + 1, n)"},
           {"dp[i][k] + dp[k+1][j]", NeedsLoop, "k"},
           {"if (i < j) dp[i][j] = 1;", NeedsElse, "i < j"},
           {"if i < j: return 1", NeedsElse, "i < j"},
           {"if i < j:\nreturn 1", NeedsIndent, "return"},
           {"dp[i][i] = 1\ndp[i][j] = 2", WrongTarget, "dp[i][i]"},
           {"min(INT_MIN, a[i])", Infinite, "INT_MIN"},
           {"max(a[k] for k in range(i, j, 2))", LoopRange, "range(i, j, 2)"},
           {"b = 1\nfor k in range(j):\n b = max(b, b * 2)\nb", LoopBody, "for k in range(j)"},
           {"for k in range(j):\n b = a[k]\nb", LoopBody, "for k in range(j)"},
           {"for k in range(j):\n return k", LoopBody, "return k"},
           {"s = 0\nfor j in range(n):\n s += a[j]\n dp[i][j] = s", OuterLoop, "s"},
           {"i += 1\ndp[i][j] = a[i]", OuterLoop, "i"},
           {"sum(2 * a[k] for k in range(j))", NotItems, "sum(2 * a[k] for k in ra…"},
           {"w = j; for (k = i; k < w; k++) { b = max(b, k); w -= 1; } b", LoopRange,
            "for (k = i; k < w; k++)"},
           {"for k in range(j):\n if k: continue", Jump, "continue"},
           {"max([k for k in range(j)], default=0)", DefaultArgument, "default"},
           {"sum(dp[i][k]*dp[k+1][j] for k in range(i,j))", NotItems, "sum(dp[i][k]*dp[k+1][j] …"},
           {"for k in range(i, j):\n dp[i][j] += dp[i][k] * dp[k+1][j]", NotItems,
            "for k in range(i, j)"},
           {"sum(a[k+1] for k in range(j))", UnclearSum, "sum(a[k+1] for k in rang…"},
           {"dp[i+1][j] + getSum(a, i, j)", UnclearSum, "getSum(a, i, j)"},
           {"dp[i+1][j] + rangeSum(prefix, i, j)", UnclearSum, "rangeSum(prefix, i, j)"},
           {"dp[i+1][j] + sum(prefix, i, j)", PrefixSums, "prefix"},
           {"a[i] + sum(freq, i, j)", SecondRow, "freq"},
           {"sum(p, i, j) + sum(q, i, j)", SecondRow, "q"},
           {"class Solution:\n  def go(self, a):\n    return 1", WholeProgram, "class"},
           {"public class Solution {\n}", WholeProgram, "class"},
           {"from functools import cache\nreturn 1", WholeProgram, "import"},
           {"#include <vector>\nusing namespace std;", WholeProgram, "using"},
           {"const dp = a.map(() => Array(n).fill(0));", WholeProgram, "Array"},
           {"dp = new int[n][n];", WholeProgram, "new int"},
           {"def cost(i, j):\n  return a[i]\ndef f(i, j):\n  return f(i + 1, j)", WholeProgram,
            "def"},
           {"rep(k,i,j) chmin(dp[i][j], dp[i][k] + dp[k+1][j]);", Macro, "rep"},
           {"FOR(k, i, j) {\n}", Macro, "FOR"},
           {"b = 0; if (chmax(b, a[i])) at = i; return b;", Macro, "chmax"},
           {"int &r = dp[i][j];", Reference, "&"},
           {"long long& r = dp[i][j];", Reference, "&"},
           {"sum(a[i...j])", StrayCharacter, "."},
           {"a[i] & 1", StrayCharacter, "&"},
           {"a.slice(i, j + 1).reduce((x, y) => x + y)", MethodCall, "a.slice"},
           {"[a[i], a[j]].max()", MethodCall, ".max"},
           {"IntStream.range(i, j)\n  .sum()", MethodCall, ".sum"},
           {"(a[i], a[j])", NotANumber, "(a[i], a[j])"},
       }) {
    EXPECT_EQ(refusalOf(text).error, error) << text;
    EXPECT_EQ(refusalOf(text).token, token) << text;
  }
}

TEST(PastedCode, NamesTheLineAndTheCells) {
  EXPECT_TRUE(messageFor(refusalOf("x = 1\r\ny = 2\r\nx + z"), 3)
                  .starts_with("In the recurrence, “z” at line 3, character 5 is unknown."));
  EXPECT_TRUE(
      messageFor(refusalOf("1 + z\n"), 3).starts_with("In the recurrence, “z” at character 5"));
  const FilledTable filled = fill(recurrenceOf("0", "dp[i-1]", suffix), Row{1, 2, 3});
  EXPECT_EQ(messageFor(filled.diagnostic.value_or(refusalOf("")), 3),
            "In the recurrence, “dp[i-1]” at character 1 reads dp[0] while filling dp[1], but that "
            "cell is not filled yet.");
}

TEST(PastedCode, RefusesWhatGrowsPastALimit) {
  EXPECT_EQ(refusalOf("x=i\n" + repeated("x=x+x\n", 300) + "x").error,
            ExpressionError::TooManyTerms);
  for (const char* opening : {"!", "not ", "x=", "1?1:", "if(1)", "for k in range(j):"}) {
    EXPECT_EQ(refusalOf(repeated(opening, 100) + "1").error, ExpressionError::TooDeep) << opening;
  }
  EXPECT_EQ(refusalOf("x=1\n" + repeated("x=max(x for k in range(j))\n", 40) + "x").error,
            ExpressionError::TooDeep);
}

}  // namespace
}  // namespace coinline
