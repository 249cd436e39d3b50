// Changes where an expression starts to count. Tested through in_notation.h.
#pragma once

#include "recurrence/term_graph.h"

namespace coinline {

/// The same values, where i, j, k and the places of items and cells are all greater by `shift`.
/// Dimensions keep their places: from 1, matrix i is a[i - 1] × a[i], as in the textbooks.
std::variant<TermTree, Flaw> recounted(const TermTree& tree, InputKind input, int shift);

}  // namespace coinline
