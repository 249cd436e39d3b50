// Going by what the link or the attributes asked for, once the row, the run or the mode has
// changed.
#pragma once

#include "lesson/option.h"

namespace coinline {

/// An Option's `request`, for one whose text is needed again.
void requestText(const Problem&, Requested& requested, const OptionValue& value);
std::optional<std::string> requestedText(const Lesson& lesson, std::string_view name);

/// Pauses there, and starts the mode afresh.
void goToRequestedStep(Lesson& lesson);
void playIfRequested(Lesson& lesson);

/// Drops the message that the step asked for lies past the end.
void forgetStepPastEnd(Lesson& lesson);

}  // namespace coinline
