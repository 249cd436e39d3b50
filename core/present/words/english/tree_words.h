// The words of the tree method.
#pragma once

#include "words.h"

namespace coinline::words {

inline constexpr Phrase treeTitle = "Game tree";
inline constexpr Phrase treeStart = "No game is played yet";
inline constexpr Phrase treePlan =
    "gap(i, j) tries both moves and remembers nothing, so it plays every possible game. The same "
    "intervals come up again and again.";
inline constexpr Phrase treeCallWhy =
    "Try the left coin and play out the rest. Then do the same for the right coin.";
inline constexpr Phrase repeatNote =
    "This interval has now been searched {0} times. A table would do it once.";
inline constexpr Phrase treeKey = "Gold and dashed: a repeated interval.";
inline constexpr Phrase countIsNoState =
    "“k coins left” is no state here: with {0} left, [{1}] is worth {2} but [{3}] is worth {4}.";
inline constexpr Phrase countHappensToDo =
    "“k coins left” is no state here, although on this row equal counts happen to be worth the "
    "same.";
inline constexpr Phrase oneEnded =
    "In the one-ended Coins in a Line II, {0} left is always [{1}], so one index is enough.";
inline constexpr Phrase callsCaption = "The latest calls, in the order made.";
inline constexpr Phrase callHeading = "Call";
inline constexpr Phrase timesHeading = "Times searched";
inline constexpr Phrase stillOpen = "still open";

}  // namespace coinline::words
