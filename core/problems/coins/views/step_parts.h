// The words that several methods share, for a step and for the result.
#pragma once

#include "problems/coins/coin.h"
#include "problems/run.h"

namespace coinline {

/// An explanation with only its headings and the variables i and j.
StepExplanation describeCell(const Run& run, Interval cell);

void addChoice(StepExplanation& explanation, EndValues candidates, Side side, std::string title,
               std::string formula, std::string arithmetic);

/// A base or a choice of the gap recurrence.
StepExplanation explainGap(const Run& run, Step step);

/// A base or a choice of the total recurrence, with its conversion to the gap.
StepExplanation explainTotal(const Run& run, Step step);

/// lead(i, j), as the code of the two trees names a call.
std::string leadCallName(Interval cell);

/// A call, a base or a choice of the game tree, with or without a cache.
StepExplanation explainCall(const Run& run, Step step);

/// Which cells a quiz wants, for the gap table and for one array.
std::string gapCellsHint(Interval cell);
inline constexpr Phrase noMoveLeaves = tr("Not {0}: no move leaves coins {1} to {2}.");

/// "First" and "Second", each with the coins that they take.
std::array<Player, 2> playersAfter(Coins coins, std::string_view letters, Score score);

std::string outcomeInWords(Score score);

Ending endingOf(const Run& run);

/// The moves of the perfect game, a sentence each.
std::string gameInSentences(const Run& run);

}  // namespace coinline
