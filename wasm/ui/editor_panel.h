// Build mode's two fields, and under them the fault or the judgement.
#pragma once

#include "lesson.h"
#include "sheet.h"

namespace coinline {

Sheet editorPanel(const Fonts& fonts, const Lesson& lesson, float width);

}  // namespace coinline
