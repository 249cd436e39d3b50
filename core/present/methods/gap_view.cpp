#include "gap_words.h"
#include "method_view.h"
#include "say.h"
#include "story_parts.h"

namespace coinline {

const MethodView gapView{
    .title = words::gapTitle,
    .startHeading = words::emptyTable,
    .plan = words::gapPlan,
    .tell = [](const Trace& trace,
               int step) { return tellGap(trace, trace.events()[step - 1], cellName); },
    .finalName = [](int count) { return cellName({0, count - 1}); },
    .caption = [](const Trace&) { return Caption{"dp[i][j]", say(words::gapMeaning)}; },
    .picture = tablePicture,
};

}  // namespace coinline
