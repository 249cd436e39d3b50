// The sentences that several methods share.
#pragma once

#include <string>

#include "play.h"
#include "story.h"

namespace coinline {

/// How a method's code writes the value of an interval.
using Namer = std::string (*)(Interval);

std::string cellName(Interval cell);

/// Brackets keep "1 - -2" from being misread.
std::string operand(Coin value);

inline constexpr std::size_t mostMovesTold = 200;

/// Of a very long game, only the start.
std::vector<Move> movesTold(std::string_view letters, int count);

/// "First" and "Second", each with the coins that they take.
std::array<Player, 2> playersAfter(Coins coins, std::string_view letters, Score score);

std::string outcomeInWords(Score score);

/// A story with only its headings and the variables i and j.
StepStory storyAbout(const Trace& trace, Interval cell);

void addChoice(StepStory& story, Candidates candidates, Side side, std::string title,
               std::string formula, std::string arithmetic);

/// A base or a choice of the gap recurrence.
StepStory tellGap(const Trace& trace, const Event& event, Namer nameOf);

/// A base or a choice of the total recurrence, with its conversion to the gap.
StepStory tellTotal(const Trace& trace, const Event& event, Namer nameOf);

}  // namespace coinline
