// A lesson as a file. The page and the command both come here.
#pragma once

#include "view/exports/worksheet.h"

namespace coinline {

/// The formats are svg, tikz, tikz-picture, csv, md, worksheet and key. The page also asks for
/// svg-for-png, which stays legible when it is shrunk into a PNG.
Result<std::string> exportAs(const Lesson& lesson, std::string_view formatName,
                             WorksheetOptions sheets = {});

}  // namespace coinline
