// Lays out the two fields, and under them the error or the judgement.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

namespace ids {

inline constexpr ControlId base{"base"};
inline constexpr ControlId recurrence{"recurrence"};

}  // namespace ids

void layOutEditor(TextFlow& flow, const Lesson& lesson);

}  // namespace coinline
