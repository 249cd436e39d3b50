// Six classic mistakes. Each is wrong code that really runs, apart from the right code in methods/.
// Tested on worked values.
#pragma once

#include "problems/coins/coin.h"
#include "problems/method.h"

namespace coinline {

extern const Mistake rawScoreMistake;
extern const Mistake fillOrderMistake;
extern const Mistake tieMistake;
extern const Mistake overwriteMistake;
extern const Mistake noBaseMistake;
extern const Mistake overflowMistake;

inline constexpr std::array coinMistakes{&rawScoreMistake,  &fillOrderMistake, &tieMistake,
                                         &overwriteMistake, &noBaseMistake,    &overflowMistake};

/// The final test of a method's code. Totals come from Coins in a Line III, where a tie loses.
bool firstPlayerWins(Coins coins, Measure measure, const Mistake* mistake, Coin value);

/// A shortest row whose value or winner comes out wrong, among coins that a judge's int can hold.
Row shortestCounterexample(const Mistake& mistake);

/// A shortest row of two or more positive coins on which the code returns the wrong boolean.
const Row& rowThatFailsJudge(const Mistake& mistake);

}  // namespace coinline
