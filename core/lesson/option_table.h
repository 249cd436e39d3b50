// Every option, shared or a mode's own.
#pragma once

#include "lesson/option.h"

namespace coinline {

/// In the order in which they are applied and linked: a step belongs to a row, a method and a mode,
/// and playing starts from a step.
const std::vector<const Option*>& allOptions();

/// Null if there is none.
const Option* optionNamed(std::string_view name);

}  // namespace coinline
