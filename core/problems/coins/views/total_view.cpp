#include "base/characters.h"
#include "problems/coins/misconceptions.h"
#include "problems/coins/views/method_views.h"
#include "problems/coins/views/step_parts.h"

namespace coinline {
namespace {

std::string cellsHint(Interval /*cell*/) {
  return format(
      tr("You take an end, and then your opponent does. That can leave three intervals, each two "
         "coins shorter."));
}

constexpr Hints hints{cellsHint, tr("Not {0}: a move and a reply never leave coins {1} to {2}."),
                      diagnose};

std::string formulas(const Run& /*run*/) {
  const Notation& notation = currentNotation();
  // The second move stands under the first.
  const std::string indent(columnsOf(notation.pattern() + " = max("), ' ');
  return format(inNotation("dp[i][i] = a[i]      dp[i][i+1] = max(a[i], a[i+1])\n"
                           "dp[i][j] = max(a[i] + min(dp[i+2][j], dp[i+1][j-1]),\n"
                           "{0}a[j] + min(dp[i][j-2], dp[i+1][j-1]))"),
                indent);
}

}  // namespace

const MethodView totalView{
    .method = &totalMethod,
    .title = tr("Totals"),
    .complexity = {"O(n²)", "O(n²)"},
    .startHeading = tr("The table is empty"),
    .plan = tr("dp[i][j] is the most that the player to move can collect from coins i to j. Each "
               "cell looks two moves ahead, so lengths 1 and 2 are both base cases."),
    .explain = explainTotal,
    .caption = {"dp[i][j]", tr("The most the player to move collects from coins i "
                               "to j. Base cases have a grey rim.")},
    .picture = tablePicture,
    .hints = &hints,
    .formulas = formulas,
};

}  // namespace coinline
