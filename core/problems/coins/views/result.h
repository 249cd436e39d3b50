// How a game ends, in words: the totals, the perfect game, and what each judge expects.
#pragma once

#include "problems/coins/score.h"
#include "problems/run.h"

namespace coinline {

/// "First" and "Second", each with the coins that they take.
std::array<Player, 2> playersAfter(Coins coins, std::string_view letters, Score score);

std::string outcomeInWords(Score score);

Ending endingOf(const Run& run);

/// The moves of the perfect game, a sentence each.
std::string gameInSentences(const Run& run);

}  // namespace coinline
