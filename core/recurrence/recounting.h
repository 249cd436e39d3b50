// Changes where an expression starts to count. Tested by filling tables from both forms.
#pragma once

#include "recurrence/term_graph.h"

namespace coinline {

/// The same values, where i, j, k and the places of items and cells are all greater by `shift`.
std::variant<TermTree, Flaw> recounted(const TermTree& tree, InputKind input, int shift);

}  // namespace coinline
