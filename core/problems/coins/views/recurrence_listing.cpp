// A student's recurrence as a complete function, in the style of the gap and total listings.
// It computes what `fill` does on any row where that meets no fault.
// Tested by compiling and running it in all five languages.
#include "problems/coins/views/method_views.h"
#include "problems/listing_frames.h"

namespace coinline {
namespace {

/// LeetCode asks about the gap, and LintCode about the total.
constexpr std::string_view verdictSections = R"(
[imports]
#include <numeric>  @lintCode cpp
import java.util.Arrays;  @lintCode java
  @lintCode java
using System.Linq;  @lintCode csharp
[result]
return $answer >= 0  @!lintCode python *return
return $answer ≥ 0  @!lintCode pseudo *return
return $answer >= 0;  @!lintCode !python !pseudo *return
<total>  @lintCode
[total]
long long sum = accumulate(a.begin(), a.end(), 0LL);  @cpp
long sum = Arrays.stream(a).asLongStream().sum();  @java
long sum = a.Sum(coin => (long)coin);  @csharp
const sum = a.reduce((all, coin) => all + coin, 0);  @javascript
return n > 0 and 2 * $answer > sum(a)  @python *return
return 2 · $answer > sum(a[$first..$last])  @pseudo *return
return n > 0 && 2 * $answer > sum;  @!python !pseudo *return
)";

/// Room for the game's own recurrence on one line.
constexpr int columns = 72;

}  // namespace

std::vector<CodeLine> recurrenceListing(const Recurrence& recurrence, Measure measure,
                                        Language language, LitLine lit) {
  const bool isTotal = measure == Measure::Total;
  std::vector<CodeLine> lines = framedListing(
      recurrence, {isTotal ? "firstWillWin" : "predictTheWinner"}, Approach::Table, language, lit,
      {.sections = verdictSections,
       .returnsTruth = true,
       .isForLintCode = isTotal,
       .columns = columns});
  // What students wrote themselves is never hidden from them.
  for (CodeLine& line : lines) line.givesAnswer = false;
  return lines;
}

}  // namespace coinline
