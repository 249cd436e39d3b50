// How a program's own run is shown. The trace of each run or scene must be a ProgramTrace.
#pragma once

#include "check/run/program_trace.h"

namespace coinline {

/// The triangle or the line under its items or, without a meaning, the program's own keys.
extern const Picture programTablePicture;
extern const Picture programTreePicture;

/// Of any step, the first and the last too.
StepExplanation explainProgramStep(const Run& run, Step step);
/// What the values were found to mean, or that it could not tell.
std::string meaningInWords(const Run& run);

}  // namespace coinline
