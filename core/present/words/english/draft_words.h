// The words of build mode.
#pragma once

#include "words.h"

namespace coinline::words {

inline constexpr Phrase ownTitle = "Your table";
inline constexpr Phrase ownStart = "Write the recurrence";
inline constexpr Phrase ownGoal =
    "Let dp[i][j] be the lead, or the total, of the player to move on coins i to j. Short "
    "intervals "
    "fill first, and an empty one reads as 0.";
inline constexpr Phrase ownVocabulary =
    "You can use whole numbers, i, j, n, a[…], dp[…][…], sum(i, j), max, min, +, -, * and "
    "brackets.";
inline constexpr Phrase ownMeaning = "What your recurrence gives for coins i to j.";
inline constexpr Phrase baseLabel = "Base case";
inline constexpr Phrase recurrenceLabel = "Recurrence";
inline constexpr Phrase baseHint = "The value of one coin";
inline constexpr Phrase recurrenceHint = "From shorter intervals";
inline constexpr Phrase readsCells = "It reads {0}.";
inline constexpr Phrase readsNoCell = "It reads no other cell.";
inline constexpr Phrase heldAsGap = "That is if dp is the gap.";
inline constexpr Phrase heldAsTotal = "That is if dp is the mover's total.";
inline constexpr Phrase stopsAt = "Filling stops at {0}";
inline constexpr Phrase endsIn = "Your table ends in {0}";
inline constexpr Phrase rightAnswers =
    "On this row the gap is {0}, and the first player's total is {1}.";

inline constexpr Phrase notBegun = "Type a recurrence, and the table fills as you go.";
inline constexpr Phrase computesGap = "Right: this computes the gap";
inline constexpr Phrase computesTotal = "Right: this computes the first player's total";
inline constexpr Phrase evidence =
    "It agreed with the solver on {0} rows. That is evidence, not proof.";
inline constexpr Phrase notYet = "Not right yet";
inline constexpr Phrase wrongOn =
    "On [{0}] it gives {1}, but the gap is {2} and the first player's total is {3}.";
inline constexpr Phrase wrongGapOn = "It mostly gives the gap, but on [{0}] it gives {1}, not {2}.";
inline constexpr Phrase wrongTotalOn =
    "It mostly gives the first player's total, but on [{0}] it gives {1}, not {2}.";
inline constexpr Phrase stopsOn = "It cannot fill the table of [{0}].";
inline constexpr Phrase noCodeYet = "Once your recurrence is right,\nits function appears here.";

// Faults. {0} is the token with its place.
inline constexpr Phrase inBase = "In the base case, {0}";
inline constexpr Phrase inRecurrence = "In the recurrence, {0}";
inline constexpr Phrase tokenAtColumn = "“{0}” at character {1}";
inline constexpr Phrase emptyExpression = "nothing is written. Try a[i].";
inline constexpr Phrase tooLong = "the text is longer than the limit of {0} characters.";
inline constexpr Phrase tooDeep = "{0} is nested deeper than the limit of {1}.";
inline constexpr Phrase strayCharacter = "{0} cannot be used here. There are only +, - and *.";
inline constexpr Phrase unknownName =
    "{0} is unknown. The names are i, j, n, a, dp, sum, max and min.";
inline constexpr Phrase numberTooLarge = "{0} is too large: numbers must stay below 2^53.";
inline constexpr Phrase needsValue = "a value is missing before {0}.";
inline constexpr Phrase needsLastValue = "a value is missing at the end.";
inline constexpr Phrase needsOperator = "an operator such as + or * is missing before {0}.";
inline constexpr Phrase needsSymbol = "{0} needs “{1}” after it.";
inline constexpr Phrase needsSecondIndex =
    "{0} needs a second index, since an interval has two ends.";
inline constexpr Phrase unclosed = "{0} is never closed.";
inline constexpr Phrase unopened = "{0} closes nothing.";
inline constexpr Phrase argumentCount =
    "{0} has the wrong number of arguments: sum takes two, and max and min two or more.";
inline constexpr Phrase wrongTarget =
    "{0} is not the cell being filled. Write one expression for it, with no variables of your own.";
inline constexpr Phrase outsideRow =
    "{0} reads outside the row while filling {1}: it asks for coin {2}, and the coins are 0 to "
    "{3}.";
inline constexpr Phrase outsideTable =
    "{0} reads outside the table while filling {1}: it asks for {2}, and the coins are 0 to {3}.";
inline constexpr Phrase notFilledYet =
    "{0} reads {2} while filling {1}, but only shorter intervals are sure to be filled by then.";
inline constexpr Phrase overflows =
    "{0} overflows while filling {1}: values must stay below 2^53 in size to be exact.";

}  // namespace coinline::words
