// Writes a recurrence in a course's notation, with its arithmetic right for where that starts to
// count. Tested by reading back what it writes, and filling tables with both.
#pragma once

#include "base/notation.h"
#include "recurrence/expression.h"

namespace coinline {

/// On one line, with any temporaries written out.
std::string toString(const Expression& expression, const Notation& notation);

/// A text of ours, such as a problem's base case, in the notation. It keeps its lines if new names
/// are all that it needs.
std::string ourTextIn(const Notation& notation, std::string_view text, Clause clause,
                      Signature signature);

/// A typed text as it must be written to mean in one notation what it means in another. It stays as
/// it is if it does already, or cannot be read.
std::string converted(std::string_view text, Clause clause, Signature signature,
                      const Notation& from, const Notation& to);

}  // namespace coinline
