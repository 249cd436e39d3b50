// A student's recurrence as a complete function, in the style of the gap and total listings.
// It computes what `fill` does on any row where that meets no fault.
// Tested by compiling and running it in all five languages.
#pragma once

#include "problems/listing.h"

namespace coinline {

/// The measure chooses the judge: its signature and its final test.
/// `lit` is 0 for no line, 1 for the base case, 2 for the recurrence and 3 for the return.
std::vector<CodeLine> recurrenceListing(const Recurrence& recurrence, Measure measure,
                                        Language language, int lit);

}  // namespace coinline
