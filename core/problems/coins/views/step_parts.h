// The sentences that several methods share.
#pragma once

#include "problems/coins/coin.h"
#include "problems/run.h"

namespace coinline {

/// An explanation with only its headings and the variables i and j.
StepExplanation describeCell(const Run& run, Interval cell);

void addChoice(StepExplanation& explanation, EndValues candidates, Side side, std::string title,
               std::string formula, std::string arithmetic);

/// A base or a choice of the gap recurrence.
StepExplanation explainGap(const Run& run, const Event& event, CellNamer nameOf);

/// A base or a choice of the total recurrence, with its conversion to the gap.
StepExplanation explainTotal(const Run& run, const Event& event, CellNamer nameOf);

/// Which cells a quiz wants, for the gap table and for one array.
std::string gapCellsHint(Interval cell);
inline constexpr Phrase noMoveLeaves = tr("Not {0}: no move leaves coins {1} to {2}.");

}  // namespace coinline
