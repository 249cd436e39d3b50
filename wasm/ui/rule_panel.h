// The recurrence, with the part that this step uses lit.
#pragma once

#include "lesson.h"
#include "sheet.h"

namespace coinline {

Sheet rulePanel(const Fonts& fonts, const Lesson& lesson, float width);

}  // namespace coinline
