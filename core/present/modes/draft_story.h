// Build mode in words: the judgement, the faults, and the steps of a student's own table.
#pragma once

#include "banner.h"
#include "method_view.h"

namespace coinline {

extern const MethodView ownView;

/// Nothing while the texts cannot be read.
std::optional<Banner> judgementBanner(const Lesson& lesson);

/// The last step of a table that is unfinished, or whose recurrence is not right.
Prose ownEndingOf(const Trace& trace);

/// `count` is that of the row which was being filled.
std::string messageFor(const Fault& fault, int count);

}  // namespace coinline
