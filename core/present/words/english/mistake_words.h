// The words of the six mistakes.
#pragma once

#include "words.h"

namespace coinline::words {

struct MistakeWords {
  Phrase name;
  Phrase explanation;
};

/// In the order of Mistake.
inline constexpr auto mistakes = std::to_array<MistakeWords>({
    {"No mistake", ""},
    {"Add the rest",
     "The rest is the opponent's lead, but this code adds it as if it were the mover's own."},
    {"Fill from the top row", "With i rising, the row below is still all zeros when it is read."},
    {"Count a tie as a loss",
     "Predict the Winner gives a tie to the first player, but this code tests > 0."},
    {"Let j rise in one array",
     "With j rising, slot j - 1 has already been overwritten when it is read."},
    {"Skip the base case",
     "The diagonal of length 1 stays 0, so nobody ever scores the last coin."},
    {"Use 32-bit cells", "A lead beyond 2,147,483,647 either way wraps around to the other sign."},
});

inline constexpr Phrase addsTheRest =
    "This code adds your opponent's lead, where it should subtract it.";
inline constexpr Phrase readsTooEarly = "{0} is not filled yet, so this code reads its 0.";
inline constexpr Phrase skipsTheCoin = "This code never copies the coin, so the cell stays 0.";
inline constexpr Phrase doesNotFit = "A value here does not fit in 32 bits, and wraps around.";

inline constexpr Phrase breakIt = "Break it";
inline constexpr Phrase mistakeTitle = "Mistake: {0}";
inline constexpr Phrase wrongOnPurpose = "WRONG on purpose: {0}";
inline constexpr Phrase mistakeShows =
    "It computes {0} and returns {1}. The right answer is {2} and {3}.";
inline constexpr Phrase mistakeHides =
    "This row happens to hide it: {0} and {1} are right all the same.";
inline constexpr Phrase mistakeNotRun =
    "This row is too long to run it on, so the result below is the right one.";
inline constexpr Phrase firstWrongStep = "First wrong step";
inline constexpr Phrase tryCounterexample = "Try [{0}]";
inline constexpr Phrase wrongValue = "Wrong: {0} should be {1}.";
inline constexpr Phrase firstWrongValue = "The first wrong step: {0} should be {1}.";

}  // namespace coinline::words
