#include "method_view.h"
#include "say.h"
#include "story_parts.h"
#include "total_words.h"

namespace coinline {

const MethodView totalView{
    .title = words::totalTitle,
    .startHeading = words::emptyTable,
    .plan = words::totalPlan,
    .tell = [](const Trace& trace,
               Step step) { return tellTotal(trace, trace.events()[step - 1], cellName); },
    .nameOf = cellName,
    .caption = [](const Trace&) { return Caption{"dp[i][j]", say(words::totalMeaning)}; },
    .picture = tablePicture,
};

}  // namespace coinline
