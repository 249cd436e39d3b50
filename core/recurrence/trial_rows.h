// The rows that a recurrence is judged on: every tiny row over a few values, and seeded ones.
// They are the same on every platform. Tested for being distinct and exact.
#pragma once

#include "base/row.h"

namespace coinline {

inline constexpr int longestTrial = 40;
/// Past 32 bits and any usual stand-in for infinity, yet with room for a recurrence to multiply.
inline constexpr Value largestTrialItem = 1'000'000'000'000;

/// Distinct rows of one length, the friendliest first.
std::vector<Row> trialRows(int length);

}  // namespace coinline
