// What an exported file is called: "matrix-chain-step-17.svg". That of a homework also carries the
// assignment and the student.
#pragma once

#include "lesson/lesson.h"
#include "view/exports/step_range.h"

namespace coinline {

/// For svg, png, tikz, tikz-picture, csv, md, worksheet, key, html and scorm.
std::string fileNameFor(const Lesson& lesson, std::string_view formatName);

/// For pptx, beamer and gif.
std::string fileNameFor(const Lesson& lesson, std::string_view formatName, StepRange steps);

}  // namespace coinline
