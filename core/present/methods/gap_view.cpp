#include "gap_words.h"
#include "method_view.h"
#include "say.h"
#include "story_parts.h"

namespace coinline {

const MethodView gapView{
    .title = words::gapTitle,
    .startHeading = words::emptyTable,
    .plan = words::gapPlan,
    .tell =
        [](const Trace& trace, Step step) {
          return tellGap(trace, trace.eventAt(step).value_or(Event{}), cellName);
        },
    .nameOf = cellName,
    .caption = [](const Trace&) { return Caption{"dp[i][j]", say(words::gapMeaning)}; },
    .picture = tablePicture,
};

}  // namespace coinline
