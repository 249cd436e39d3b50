// The words of the gap method.
#pragma once

#include "words.h"

namespace coinline::words {

inline constexpr Phrase gapTitle = "Gap table";
inline constexpr Phrase gapPlan =
    "dp[i][j] is how far ahead the player to move finishes on coins i to j. Short intervals come "
    "first, because longer ones are built from them.";
inline constexpr Phrase gapMeaning = "How far ahead the player to move finishes on coins i to j.";

}  // namespace coinline::words
