#include "own_code.h"

#include <algorithm>
#include <array>
#include <limits>

#include "say.h"
#include "spelling.h"

namespace coinline {
namespace {

/// In a frame {0} is the base case, {1} the recurrence, and {2} the indent that a class adds.
/// A line's first column says when it appears: G for the gap, T for the total, C or S with the
/// helper for cells or sums, and otherwise always. Its second says when it is lit.
constexpr std::string_view pythonFrame = R"(
C def cell(dp, i, j):
C     return dp[i][j] if i <= j else 0
C
C
S def range_sum(prefix, i, j):
S     return prefix[j + 1] - prefix[i] if i <= j else 0
S
S
  class Solution:
G     def predictTheWinner(self, a):
T     def first_will_win(self, a):
          n = len(a)
S         prefix = [0] * (n + 1)
S         for i in range(n):
S             prefix[i + 1] = prefix[i] + a[i]
          dp = [[0] * n for _ in range(n)]
          for i in range(n):
 1            dp[i][i] = {0}
          for d in range(1, n):
              for i in range(n - d):
                  j = i + d
 2                dp[i][j] = {1}
G3        return dp[0][n - 1] >= 0
T3        return n > 0 and 2 * dp[0][n - 1] > sum(a)
)";

constexpr std::string_view cppFrame = R"(
  #include <algorithm>
T #include <numeric>
  #include <vector>
  using namespace std;

  class Solution {
C   long long cell(vector<vector<long long>>& dp, long long i, long long j) {
C     return i <= j ? dp[i][j] : 0;
C   }
C
S   long long rangeSum(vector<long long>& prefix, long long i, long long j) {
S     return i <= j ? prefix[j + 1] - prefix[i] : 0;
S   }
S
  public:
G   bool predictTheWinner(vector<int>& a) {
T   bool firstWillWin(vector<int>& a) {
      int n = a.size();
S     vector<long long> prefix(n + 1);
S     for (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + a[i];
      vector dp(n, vector<long long>(n));
      for (int i = 0; i < n; i++) {
 1      dp[i][i] = {0};
      }
      for (int d = 1; d < n; d++) {
        for (int i = 0, j = d; j < n; i++, j++) {
 2        dp[i][j] = {1};
        }
      }
G3    return dp[0][n - 1] >= 0;
T     long long sum = accumulate(a.begin(), a.end(), 0LL);
T3    return n > 0 && 2 * dp[0][n - 1] > sum;
    }
  };
)";

constexpr std::string_view javaFrame = R"(
T import java.util.Arrays;
T
G class Solution {
T public class Solution {
C   private long cell(long[][] dp, long i, long j) {
C     return i <= j ? dp[(int)i][(int)j] : 0;
C   }
C
S   private long rangeSum(long[] prefix, long i, long j) {
S     return i <= j ? prefix[(int)j + 1] - prefix[(int)i] : 0;
S   }
S
G   public boolean predictTheWinner(int[] a) {
T   public boolean firstWillWin(int[] a) {
      int n = a.length;
S     long[] prefix = new long[n + 1];
S     for (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + a[i];
      long[][] dp = new long[n][n];
      for (int i = 0; i < n; i++) {
 1      dp[i][i] = {0};
      }
      for (int d = 1; d < n; d++) {
        for (int i = 0, j = d; j < n; i++, j++) {
 2        dp[i][j] = {1};
        }
      }
G3    return dp[0][n - 1] >= 0;
T     long sum = Arrays.stream(a).asLongStream().sum();
T3    return n > 0 && 2 * dp[0][n - 1] > sum;
    }
  }
)";

constexpr std::string_view csharpFrame = R"(
  using System;
T using System.Linq;

T namespace lintcode {
  public class Solution {
C   private long Cell(long[,] dp, long i, long j) {
C     return i <= j ? dp[i, j] : 0;
C   }
C
S   private long RangeSum(long[] prefix, long i, long j) {
S     return i <= j ? prefix[j + 1] - prefix[i] : 0;
S   }
S
G   public bool PredictTheWinner(int[] a) {
T   public bool FirstWillWin(int[] a) {
      int n = a.Length;
S     var prefix = new long[n + 1];
S     for (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + a[i];
      var dp = new long[n, n];
      for (int i = 0; i < n; i++) {
 1      dp[i, i] = {0};
      }
      for (int d = 1; d < n; d++) {
        for (int i = 0, j = d; j < n; i++, j++) {
 2        dp[i, j] = {1};
        }
      }
G3    return dp[0, n - 1] >= 0;
T     long sum = a.Sum(coin => (long)coin);
T3    return n > 0 && 2 * dp[0, n - 1] > sum;
    }
  }
T }
)";

constexpr std::string_view javaScriptFrame = R"(
C function cell(dp, i, j) {
C   return i <= j ? dp[i][j] : 0;
C }
C
S function rangeSum(prefix, i, j) {
S   return i <= j ? prefix[j + 1] - prefix[i] : 0;
S }
S
G function predictTheWinner(a) {
T export class Solution {
T   firstWillWin(a) {
  {2}  const n = a.length;
S {2}  const prefix = [0];
S {2}  for (let i = 0; i < n; i++) prefix.push(prefix[i] + a[i]);
  {2}  const dp = a.map(() => Array(n).fill(0));
  {2}  for (let i = 0; i < n; i++) {
 1{2}    dp[i][i] = {0};
  {2}  }
  {2}  for (let d = 1; d < n; d++) {
  {2}    for (let i = 0, j = d; j < n; i++, j++) {
 2{2}      dp[i][j] = {1};
  {2}    }
  {2}  }
G3  return dp[0][n - 1] >= 0;
T     const sum = a.reduce((all, coin) => all + coin, 0);
T3    return n > 0 && 2 * dp[0][n - 1] > sum;
T   }
  }
)";

struct Dialect {
  std::string_view frame;
  std::string_view max = "Math.max";
  std::string_view min = "Math.min";
  std::string_view cell = "dp[{0}][{1}]";
  std::string_view guardedCell = "cell(dp, {0}, {1})";
  std::string_view sum = "rangeSum(prefix, {0}, {1})";
  /// Both are empty where there is only one kind of number.
  std::string_view longCast{};
  std::string_view longSuffix{};
};

/// In the order of Language.
constexpr auto dialects = std::to_array<Dialect>({
    {.frame = pythonFrame, .max = "max", .min = "min", .sum = "range_sum(prefix, {0}, {1})"},
    {.frame = cppFrame, .max = "max", .min = "min", .longCast = "(long long)", .longSuffix = "LL"},
    {.frame = javaFrame, .longCast = "(long)", .longSuffix = "L"},
    {.frame = csharpFrame,
     .max = "Math.Max",
     .min = "Math.Min",
     .cell = "dp[{0}, {1}]",
     .guardedCell = "Cell(dp, {0}, {1})",
     .sum = "RangeSum(prefix, {0}, {1})",
     .longCast = "(long)",
     .longSuffix = "L"},
    {.frame = javaScriptFrame},
});

const Dialect& dialectOf(Language language) { return dialects[static_cast<std::size_t>(language)]; }

/// One expression in one language. The judges pass coins as 32-bit ints, so it tracks how large
/// each term can be, and widens just those that might wrap.
class Translator {
 public:
  Translator(const Expression& expression, Clause clause, Language language)
      : terms_(expression.terms()),
        isBase_(clause == Clause::Base),
        language_(language),
        dialect_(dialectOf(language)) {
    for (const Term& term : terms_) {
      sizes_.push_back(sizeOf(term));
      fragments_.push_back(translate(term));
    }
  }

  /// May hold line breaks.
  const std::string& code() const { return fragments_.back().text; }
  bool guardsCells() const { return guardsCells_; }
  bool sums() const { return sums_; }

 private:
  static constexpr Coin largestInt = std::numeric_limits<std::int32_t>::max();
  /// No judge has the memory for a table this wide.
  static constexpr Coin largestIndex = 1'000'000;
  static constexpr Coin longSize = largestInt + 1;
  static constexpr std::size_t widestCall = 60;

  bool isLong(int term) const { return sizes_[term] == longSize; }

  /// A bound on the size of an int, or longSize for a 64-bit value.
  Coin sizeOf(const Term& term) const {
    const auto capped = [](Coin size) { return std::min(size, longSize); };
    switch (term.operation) {
      case Operation::Number: return capped(term.number);
      case Operation::First:
      case Operation::Last:
      case Operation::Count: return largestIndex;
      case Operation::Element: return largestInt;
      case Operation::Cell:
      case Operation::Sum: return longSize;
      // The lowest int has no opposite.
      case Operation::Negate: return capped(sizes_[term.left] + 1);
      case Operation::Add:
      case Operation::Subtract: return capped(sizes_[term.left] + sizes_[term.right] + 1);
      case Operation::Multiply: return capped((sizes_[term.left] + 1) * (sizes_[term.right] + 1));
      case Operation::Max:
      case Operation::Min: return std::max(sizes_[term.left], sizes_[term.right]);
    }
    return longSize;
  }

  /// Whether an index is plainly from i to j. Then it is inside the table, where an empty interval
  /// holds 0 and needs no guard.
  bool staysInside(int index) const {
    const Term& term = terms_[index];
    if (term.operation == Operation::First || term.operation == Operation::Last) return true;
    if (isBase_ || terms_[term.right].number != 1) return false;
    const Operation end = terms_[term.left].operation;
    return (end == Operation::First && term.operation == Operation::Add) ||
           (end == Operation::Last && term.operation == Operation::Subtract);
  }

  void widen(int term) {
    if (dialect_.longCast.empty()) return;
    Fragment& fragment = fragments_[term];
    fragment = {terms_[term].operation == Operation::Number
                    ? say("{0}{1}", fragment.text, dialect_.longSuffix)
                    : say("{0}{1}", dialect_.longCast, fragment.asOperand(Grip::Whole))};
  }

  Fragment element(int index) const {
    if (language_ != Language::Java || !isLong(index))
      return {say("a[{0}]", fragments_[index].text)};
    return {say("a[(int){0}]", fragments_[index].asOperand(Grip::Whole))};
  }

  Fragment interval(const Term& term) {
    const bool isSum = term.operation == Operation::Sum;
    const bool isGuarded = !isSum && !(staysInside(term.left) && staysInside(term.right));
    sums_ = sums_ || isSum;
    guardsCells_ = guardsCells_ || isGuarded;
    const std::string_view cell = isGuarded ? dialect_.guardedCell : dialect_.cell;
    return {
        say(isSum ? dialect_.sum : cell, fragments_[term.left].text, fragments_[term.right].text)};
  }

  /// Further arguments nest, which every language takes.
  Fragment choice(const Term& term) {
    // std::max wants both of one type.
    if (language_ == Language::Cpp && isLong(term.left) != isLong(term.right)) {
      widen(isLong(term.left) ? term.right : term.left);
    }
    const std::string& left = fragments_[term.left].text;
    const std::string& right = fragments_[term.right].text;
    const bool breaks = &term == &terms_.back() && left.size() + right.size() > widestCall;
    return {say(breaks ? "{0}(\n{1},\n{2})" : "{0}({1}, {2})",
                term.operation == Operation::Max ? dialect_.max : dialect_.min, left, right)};
  }

  Fragment translate(const Term& term) {
    const bool needsLong = sizes_.back() == longSize;
    switch (term.operation) {
      case Operation::Number:
        return {say("{0}{1}", term.number, needsLong ? dialect_.longSuffix : "")};
      case Operation::Last: return {isBase_ ? "i" : "j"};
      case Operation::Element: return element(term.left);
      case Operation::Cell:
      case Operation::Sum: return interval(term);
      case Operation::Max:
      case Operation::Min: return choice(term);
      default:
        if (needsLong && !isLong(term.left) && !isLong(term.right)) widen(term.left);
        return fragmentOf(term, fragments_);
    }
  }

  const std::vector<Term>& terms_;
  bool isBase_;
  Language language_;
  const Dialect& dialect_;
  std::vector<Coin> sizes_;
  std::vector<Fragment> fragments_;
  bool guardsCells_ = false;
  bool sums_ = false;
};

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

/// What follows a line break hangs under the start.
void appendStatement(std::vector<CodeLine>& lines, std::string_view code, bool isLit) {
  const std::string_view first = takeLine(code);
  lines.push_back({std::string(first), isLit});
  while (!code.empty()) {
    const std::string indent(first.find_first_not_of(' ') + 4, ' ');
    lines.push_back({say("{0}{1}", indent, takeLine(code)), isLit});
  }
}

}  // namespace

std::vector<CodeLine> listingOf(const Recurrence& recurrence, Measure measure, Language language,
                                int lit) {
  const Translator base(recurrence.base, Clause::Base, language);
  const Translator step(recurrence.step, Clause::Recurrence, language);
  const bool isTotal = measure == Measure::Total;
  std::string wanted = isTotal ? " T" : " G";
  if (base.guardsCells() || step.guardsCells()) wanted += 'C';
  if (base.sums() || step.sums()) wanted += 'S';

  std::vector<CodeLine> lines;
  for (std::string_view rest = dialectOf(language).frame.substr(1); !rest.empty();) {
    const std::string_view line = takeLine(rest);
    if (!line.empty() && wanted.find(line[0]) == std::string::npos) continue;
    if (line.size() < 2) {
      lines.emplace_back();
    } else {
      appendStatement(lines, say(line.substr(2), base.code(), step.code(), isTotal ? "  " : ""),
                      line[1] == '0' + lit);
    }
  }
  return lines;
}

}  // namespace coinline
