// The names whose meaning does not depend on the text around them.
// Tested through parseExpression.
#pragma once

#include "recurrence/syntax.h"

namespace coinline {

/// A course's names for the table and the two ends become "dp", "i" and "j". A text that is written
/// with i and j anyway keeps them.
void settleNotation(Syntax& block, const Notation& notation, TableShape shape);

/// The usual names of the table and the row become "dp" and "a", built-in names become lower case
/// unless they are variables, s.charAt(i) becomes s[i], and memo[(i, j)] becomes memo[i][j].
/// Java's memo.put(key, x) becomes an assignment.
void settleNames(Syntax& block, TableShape shape);

std::vector<std::string> variablesIn(const Syntax& block);

/// Whether it may be a cell or an item.
bool isRead(const Syntax& node);

/// The names, and the cells, that the statements assign or loop over.
std::vector<const Syntax*> targetsIn(const Syntax& statements);

/// 1 or -1 for a name such as INT_MAX, or else 0.
Value infiniteSignOf(std::string_view name);

bool isCast(const Syntax& call);

/// The array whose length this is, as in len(a), a.length and a.size(). Otherwise empty.
std::string_view measuredBy(const Syntax& node);

}  // namespace coinline
