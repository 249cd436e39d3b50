// The words of the total method.
#pragma once

#include "words.h"

namespace coinline::words {

inline constexpr Phrase totalTitle = "Totals";
inline constexpr Phrase totalPlan =
    "dp[i][j] is the most that the player to move can collect from coins i to j. Each cell looks "
    "two moves ahead, so lengths 1 and 2 are both base cases.";
inline constexpr Phrase totalMeaning =
    "The most the player to move collects from coins i to j. Base cells have a gold rim.";
inline constexpr Phrase singleTotalWhy = "With one coin left there is no choice: you collect it.";
inline constexpr Phrase pairWhy =
    "With two coins left you take the larger and your opponent gets the other. This is the second "
    "base case.";
inline constexpr Phrase shortPairWhy = "The second base case: take the larger coin.";
inline constexpr Phrase totalWhy =
    "Your opponent then takes an end too, and picks the one that leaves you less. That is the min.";
inline constexpr Phrase shortTotalWhy = "Your opponent leaves you the smaller total.";
inline constexpr Phrase asGap = "As a gap: 2 × total - sum = 2 × {0} - {1} = {2}";

}  // namespace coinline::words
