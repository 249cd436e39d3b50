// Why an input was refused, and what its reader skipped, in words.
#pragma once

#include <string>

#include "problem.h"
#include "reader.h"

namespace coinline {

std::string messageFor(const Problem& problem);

/// Empty when all of the text was read.
std::string skippedIn(const Reading& reading);

}  // namespace coinline
