// The language of recurrences, and what can go wrong in it, in words.
#pragma once

#include "base/phrase.h"
#include "recurrence/expression_diagnostic.h"

namespace coinline {

inline constexpr Phrase recurrenceVocabulary =
    tr("You can use whole numbers, i, j, n, a[…], dp[…][…], sum(i, j), max, min, +, -, * and "
       "brackets.");

/// `count` is that of the row which was being filled.
std::string messageFor(const ExpressionDiagnostic& diagnostic, int count);

}  // namespace coinline
