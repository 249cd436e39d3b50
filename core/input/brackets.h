// Finds the bracketed list that is the row, in a problem statement or a line of code.
#pragma once

#include <optional>

#include "base/diagnostic.h"

namespace coinline {

/// What stands between the list's brackets, or nothing if the row is not in brackets.
Result<std::optional<std::string_view>> findBracketedRow(std::string_view text);

}  // namespace coinline
