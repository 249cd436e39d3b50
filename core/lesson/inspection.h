// Looking back at an earlier step, without leaving the current one.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

/// In passing. Over nothing, or over what cannot be inspected, the pinned step comes back.
void hover(Lesson& lesson, std::optional<Step> step);

/// Pins the step.
void inspect(Lesson& lesson, std::optional<Step> step);

void inspectNeighbour(Lesson& lesson, int rows, int columns);

}  // namespace coinline
