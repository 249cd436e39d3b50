// The words of the linear method.
#pragma once

#include "words.h"

namespace coinline::words {

inline constexpr Phrase linearTitle = "Linear";
inline constexpr Phrase linearStart = "The stack is empty";
inline constexpr Phrase linearPlan =
    "Three neighbours x ≤ M ≥ y act as one coin worth x - M + y. Fuse until none are left: the row "
    "is then a valley, and its larger end is always best. The method is Tomasz Idziaszek's.";
inline constexpr Phrase linearKey =
    "Each bar is a coin, or several fused into one. Fusion is due to Tomasz Idziaszek.";
inline constexpr Phrase pushHeading = "Push coin {0} · {1}";
inline constexpr Phrase pushWhy =
    "The next coin goes on the stack. If the one before it is now a peak, three will fuse.";
inline constexpr Phrase fuseHeading = "Fuse coins {0} to {1}";
inline constexpr Phrase fuseWhy =
    "{0} ≤ {1} ≥ {2} is a peak. Whoever takes one side hands over the peak, and then takes the "
    "other side. So the three act as one coin.";
inline constexpr Phrase firstTakes = "The first player takes the larger end";
inline constexpr Phrase secondTakes = "The second player takes the larger end";
inline constexpr Phrase firstTakesLast = "The first player takes what is left";
inline constexpr Phrase secondTakesLast = "The second player takes what is left";
inline constexpr Phrase lastWhy = "One coin remains on the stack, so there is no choice.";
inline constexpr Phrase takeWhy =
    "No peak is left, so no better coin hides behind an end. The larger end is best.";
inline constexpr Phrase shortTakeWhy = "In a valley the larger end is best.";
inline constexpr Phrase leftEnd = "The left end";
inline constexpr Phrase rightEnd = "The right end";
inline constexpr Phrase coinRange = "coins {0} to {1}";
inline constexpr Phrase fusePhase = "fuse";
inline constexpr Phrase takePhase = "take";
inline constexpr Phrase previousPhase = "Previous phase";
inline constexpr Phrase nextPhase = "Next phase";
inline constexpr Phrase stackCaption = "The stack of fused coins, from the left.";
inline constexpr Phrase takenHeading = "Taken by";

}  // namespace coinline::words
