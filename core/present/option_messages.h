// Why an option's value was refused, in words.
#pragma once

#include <string>

#include "problem.h"

namespace coinline {

/// Precondition: the cause is BadOption, StepPastEnd or TooManyForMethod.
std::string optionMessage(const Problem& problem);

}  // namespace coinline
