// A lesson as a file. The page and the command both come here.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

/// The formats are svg, tikz, csv, md and worksheet. The page also asks for svg-for-png, which
/// stays legible when it is shrunk into a PNG.
Result<std::string> exportAs(const Lesson& lesson, std::string_view formatName);

// The finished table, which is the right one whatever the mistake. The run must be recorded.
std::string csvOf(const Run& run);
std::string markdownOf(const Run& run);

/// A page to print: a blank table, and on a new sheet the answer key. A table too wide for the
/// paper is cut into parts.
std::string worksheetOf(const Run& run);

}  // namespace coinline
