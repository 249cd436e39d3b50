// Searches for the shortest rows that expose a mistake. Tested against all shorter rows.
#pragma once

#include "problems/method.h"

namespace coinline {

/// A shortest row whose value or winner comes out wrong, among coins that a judge's int can hold.
Row shortestCounterexample(const Mistake& mistake);

/// A shortest row of two or more positive coins on which the code returns the wrong boolean.
const Row& rowThatFailsJudge(const Mistake& mistake);

}  // namespace coinline
