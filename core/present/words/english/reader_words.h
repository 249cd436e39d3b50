// The words of the row reader: what it skipped, and why it refused.
#pragma once

#include "words.h"

namespace coinline::words {

// What was skipped. {0} lists the parts, and {1} counts them.
inline constexpr Phrase skippedHeading = "Skipped 1 heading line: {0}.";
inline constexpr Phrase skippedHeadings = "Skipped {1} heading lines: {0}.";
inline constexpr Phrase skippedLabel = "Skipped the label {0}.";
inline constexpr Phrase skippedOutside = "Skipped numbers outside the brackets: {0}.";
inline constexpr Phrase skippedBlank = "Skipped 1 blank cell: {0}.";
inline constexpr Phrase skippedBlanks = "Skipped {1} blank cells: {0}.";
inline constexpr Phrase skippedGameCount = "Took {0} for the count of games.";
inline constexpr Phrase skippedClosingZero = "Took {0} for the end of the file.";
inline constexpr Phrase skippedQuote = "“{0}” at line {1}";
inline constexpr Phrase skippedLine = "skipped|line {0}";
inline constexpr Phrase skippedInLine = "character {1} of line {0}";
inline constexpr Phrase skippedOthers = "skipped|{0} more";

// Problems. {0} is the token with its place.
inline constexpr Phrase tokenAt = "“{0}” at line {1}, character {2}";
inline constexpr Phrase valueAt = "The value at index {0}";
inline constexpr Phrase notAnArray = "The coins must be an array or a typed array of numbers.";
inline constexpr Phrase detachedArray =
    "The typed array has lost its coins: its buffer was transferred or has shrunk.";
inline constexpr Phrase notText = "The text to read must be a string.";
inline constexpr Phrase notPlainText = "This is not plain text: save it as CSV or text in UTF-8.";
inline constexpr Phrase noCoins = "There are no coins: give whole numbers, such as 1, 5, 2.";
inline constexpr Phrase notANumber = "{0} is not a number.";
inline constexpr Phrase labelWithoutColon =
    "{0} is not a number; if it starts a label, end the label with a colon.";
inline constexpr Phrase missingNumber = "{0} has no number before it.";
inline constexpr Phrase unclosedBracket = "{0} is never closed, so the row may be cut short.";
inline constexpr Phrase notWhole = "{0} is not a whole number.";
inline constexpr Phrase countOrCoin =
    "{0} could be the first coin or the count of the rest: read the input as a list, or as a "
    "judge's.";
inline constexpr Phrase headingOrCoin =
    "{0} could be the first coin or part of a heading: move it to its own line, or remove it.";
inline constexpr Phrase indexOrRow =
    "{0} could be the row or an index before it: remove it, or the numbers after it.";
inline constexpr Phrase grid =
    "{0} starts a second line of several numbers, as in a grid: keep one line or one column, or "
    "put brackets around a single row.";
inline constexpr Phrase severalLists = "{0} is a second list: keep only the one that is the row.";
inline constexpr Phrase severalGames = "This text holds {0} games: choose one.";
inline constexpr Phrase gamesOrCoins =
    "{0} could count the games or the coins of the first: write each game's coins on one line.";
inline constexpr Phrase thousandsMark =
    "{0} may hold a thousands mark: write numbers without one, and separate them all alike.";
inline constexpr Phrase decimalComma =
    "{0} may hold a decimal comma: use whole numbers, and separate them all alike.";
inline constexpr Phrase countMismatch =
    "{0} reads as the count of the coins, but the row after it has {1}.";
inline constexpr Phrase gameCountMismatch =
    "{0} reads as the count of the games, but the text after it has {1}.";
inline constexpr Phrase coinTooLarge =
    "{0} is too large: absolute values must sum to less than 2^53 (9,007,199,254,740,992).";
inline constexpr Phrase sumTooLarge =
    "The coins are too large: absolute values must sum to less than 2^53 (9,007,199,254,740,992).";
inline constexpr Phrase textTooLong = "The text is longer than the limit of 128 MiB.";
inline constexpr Phrase tooManyCoins = "The text holds more than the limit of {0} coins.";
inline constexpr Phrase tooManyGames = "The text holds more than the limit of {0} games.";

}  // namespace coinline::words
