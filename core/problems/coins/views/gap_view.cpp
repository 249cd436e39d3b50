#include "problems/coins/misconceptions.h"
#include "problems/coins/views/method_views.h"
#include "problems/coins/views/step_parts.h"

namespace coinline {
namespace {

constexpr Hints hints{gapCellsHint, noMoveLeaves, diagnose};

}  // namespace

const MethodView gapView{
    .method = &gapMethod,
    .title = tr("Table"),
    .complexity = {"O(n²)", "O(n²)"},
    .startHeading = tr("The table is empty"),
    .plan =
        tr("dp[i][j] is the lead on coins i to j: how far ahead the player to move finishes. Short "
           "intervals come first, because longer ones are built from them."),
    .explain = explainGap,
    .caption = {"dp[i][j]",
                tr("The lead: how far ahead the player to move finishes, on coins i to j.")},
    .picture = tablePicture,
    .hints = &hints,
    .formulas =
        [](const Run&) {
          return currentNotation().rewrite(
              "dp[i][i] = a[i]\ndp[i][j] = max(a[i] - dp[i+1][j], a[j] - dp[i][j-1])");
        },
};

}  // namespace coinline
