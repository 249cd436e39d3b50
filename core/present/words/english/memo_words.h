// The words of the memo method.
#pragma once

#include "words.h"

namespace coinline::words {

inline constexpr Phrase memoTitle = "Memo search";
inline constexpr Phrase memoStart = "Nothing is remembered yet";
inline constexpr Phrase memoPlan =
    "best(i, j) is the most that the player to move can collect. The search starts from the whole "
    "row, and remembers each answer so that it never works one out twice.";
inline constexpr Phrase memoKey =
    "A gold, dashed call is a cache hit. Calls go two coins at a time, so the table fills as a "
    "checkerboard.";
inline constexpr Phrase memoCallWhy =
    "This interval is not remembered yet. It needs four shorter ones: one for each of your moves "
    "and each reply.";
inline constexpr Phrase hitWhy =
    "A cache hit: step {0} worked this interval out, so the search goes no deeper.";
inline constexpr Phrase hitNote =
    "A separate mark says that it was visited, because 0 is a real total.";
inline constexpr Phrase stackInWords = "The call stack is {0} deep.";
inline constexpr Phrase callStack = "Call stack";
inline constexpr Phrase emptyStack = "empty";
inline constexpr Phrase moreCalls = "and {0} more";
inline constexpr Phrase remembered = "Remembered: dp[i][j]";

}  // namespace coinline::words
