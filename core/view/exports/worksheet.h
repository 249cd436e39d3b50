// A page to print: a blank table, its answer key, or both on a sheet each. A table too wide for the
// paper is cut into parts.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

struct WorksheetOptions {
  bool hasQuestion = true;
  bool hasKey = true;
  bool showsRecurrence = true;  ///< On the question. The key always has it.
};

/// The run must be recorded.
std::string worksheetOf(const Lesson& lesson, WorksheetOptions options);

}  // namespace coinline
