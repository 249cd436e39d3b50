// The words of predict mode.
#pragma once

#include "words.h"

namespace coinline::words {

inline constexpr Phrase quizTitle = "Predict the table";
inline constexpr Phrase quizRules =
    "Before a cell fills, pick the cells that it reads, and then type its value. Single coins are "
    "given.";
inline constexpr Phrase givenHeading = "A single coin comes next";
inline constexpr Phrase givenWhy = "With one coin there is nothing to work out, so it is given.";
inline constexpr Phrase fullHeading = "The table is full";
inline constexpr Phrase fullWhy = "Who wins? Say it, and then look.";
inline constexpr Phrase start = "Start";
inline constexpr Phrase goOn = "Continue";
inline constexpr Phrase seeResult = "See the result";
inline constexpr Phrase tally = "{0} of {1} right";

inline constexpr Phrase whichCells =
    "Which {1} cells does {0} read? Pick them in the table, or here.";
inline constexpr Phrase whichSlots =
    "{0} is written next. Which {1} slots does it read? Pick them in the array, or here.";
inline constexpr Phrase whichValue = "Yes, it reads {1}. What is its value?";
inline constexpr Phrase whichPairValue =
    "{0} is a base case, and reads no cell. What is its value?";
inline constexpr Phrase answerLabel = "The value of {0}";
inline constexpr Phrase check = "Check";
inline constexpr Phrase hint = "Hint";
inline constexpr Phrase showAnswer = "Show the answer";

inline constexpr Phrase notLeftByAMove = "Not {0}: no move leaves coins {1} to {2}.";
inline constexpr Phrase notLeftByTwoMoves =
    "Not {0}: a move and a reply never leave coins {1} to {2}.";
inline constexpr Phrase gapCellsHint =
    "Take the left coin, and coins {0} to {1} are left. Take the right one, and coins {2} to {3} "
    "are left.";
inline constexpr Phrase slotsHint = "Each slot holds an interval that ends at its own coin.";
inline constexpr Phrase totalCellsHint =
    "You take an end, and then your opponent does. That can leave three intervals, each two coins "
    "shorter.";
inline constexpr Phrase valueHint = "Work out {0} and {1}, and keep the larger.";
inline constexpr Phrase notOneNumber = "Type one whole number, such as 4 or -2.";
inline constexpr Phrase notThatValue = "It is not {0}.";
inline constexpr Phrase noKnownSlip = "Work out each move on its own, and compare them.";
inline constexpr Phrase orElse = "Or:";

/// In the order of Slip.
inline constexpr auto slips = std::to_array<Phrase>({
    "That comes from adding the rest. It is your opponent's lead, so subtract it.",
    "That comes from subtracting the rest. Here it is your own total, so add it.",
    "That is the worse move. You choose, so take the maximum.",
    "That comes from taking the larger coin. What each move leaves behind counts too.",
    "That comes from swapping the two neighbours. Each coin goes with the interval that it leaves.",
    "That needs an opponent who helps you. They leave you the smaller total.",
    "That is both coins, but your opponent gets one.",
    "That is your lead. This table holds your total.",
});

inline constexpr Phrase answeredRight = "Right: {0}";
inline constexpr Phrase answerShown = "The answer: {0}, since {1} and {2}";
inline constexpr Phrase pairShown = "The answer: {0}";

inline constexpr Phrase scoreTitle = "Your score: {0} of {1}";
inline constexpr Phrase perfectScore = "Every cell at the first try. Can you write the recurrence?";
inline constexpr Phrase partScore = "A cell counts when you find it yourself at the first try.";
inline constexpr Phrase beganPartWay =
    "This quiz began part-way. The whole table asks for {0} cells.";
inline constexpr Phrase nothingAsked = "This quiz opened at its end";
inline constexpr Phrase startOverWhy = "Start over to predict the table yourself.";
inline constexpr Phrase startOver = "Start over";
inline constexpr Phrase tryAgain = "Try again";
inline constexpr Phrase notPredictable =
    "Predict mode works with the methods gap, in-place and total, and with no bug, so it shows "
    "“{0}”.";

}  // namespace coinline::words
