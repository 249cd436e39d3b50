// Build mode: the student writes the recurrence, and the table fills as they type.
#pragma once

#include <optional>
#include <string>

#include "lesson.h"

namespace coinline {

/// Keeps the texts in any case, and the old table unless they can be read.
void loadDraft(Lesson& lesson, std::string base, std::string recurrence);

/// What stops the draft from being read, or from filling this row. Nothing in other modes.
std::optional<Fault> faultIn(const Lesson& lesson);

/// Nothing in other modes, while there is no recurrence, and while the texts cannot be read.
const Judgement* judgementIn(const Lesson& lesson);

}  // namespace coinline
