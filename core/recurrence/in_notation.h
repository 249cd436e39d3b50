// Carries a typed formula from one notation into another. Tested by reading back what it writes,
// and filling tables with both.
#pragma once

#include "base/notation.h"
#include "recurrence/expression.h"

namespace coinline {

/// Changes only the names of the table and its indices, and a cell's brackets. The text need not be
/// a whole formula. One that uses a new index's name for something else stays as it is.
std::string respelled(std::string_view text, const Notation& from, const Notation& to);

/// The text as it must be written to mean in one notation what it means in another. It is only
/// respelled where that is enough, or where it cannot be read.
std::string converted(std::string_view text, Clause clause, Signature signature,
                      const Notation& from, const Notation& to);

}  // namespace coinline
