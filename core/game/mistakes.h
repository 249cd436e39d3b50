// The six classic mistakes. Each is a real wrong run of a method.
#pragma once

#include <array>
#include <string_view>

#include "methods.h"

namespace coinline {

/// The public names, in the order of Mistake.
inline constexpr auto mistakeNames = std::to_array<std::string_view>(
    {"none", "raw-score", "fill-order", "tie", "overwrite", "no-base", "overflow"});

/// The method in which the mistake is made.
const Method& methodOf(Mistake mistake);

/// The final test of the method's code. Totals come from Coins in a Line III, where a tie loses.
bool verdictOf(Coins coins, Measure measure, Mistake mistake, Coin value);

/// A shortest row whose value or verdict comes out wrong, among coins that a judge's int can hold.
/// Precondition: there is a mistake.
Row shortestCounterexample(Mistake mistake);

/// A shortest row of two or more positive coins on which the code returns the wrong boolean.
/// Precondition: there is a mistake.
const Row& rowThatFailsJudge(Mistake mistake);

}  // namespace coinline
