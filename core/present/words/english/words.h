// The English catalogue is this folder, and what every method shares is here.
// {0}, {1} and so on are filled in by `say`.
#pragma once

#include <array>

#include "phrase.h"

namespace coinline::words {

// Punctuation.
inline constexpr Phrase fullStop = ".";
inline constexpr Phrase namedSentence = "{0}: {1}.";
inline constexpr Phrase listed = "{0}, {1}";
inline constexpr Phrase both = "{0} and {1}";

// Controls.
inline constexpr Phrase product = "Coin Line";
inline constexpr Phrase row = "Coins";
inline constexpr Phrase rowHint = "Type or paste a row, such as 3, 9, 1, 2";
inline constexpr Phrase readAsList = "Read {0} as a coin";
inline constexpr Phrase readAsJudge = "Read {0} as the count";
inline constexpr Phrase examples = "Examples";
inline constexpr Phrase random = "Random";
inline constexpr Phrase undo = "Undo";
inline constexpr Phrase redo = "Redo";
inline constexpr Phrase chooseGame = "Choose a game";
inline constexpr Phrase gameOfGames = "Game {0} of {1}: {2}";
inline constexpr auto modes = std::to_array<Phrase>({"Watch", "Predict", "mode|Play", "Build"});
inline constexpr Phrase modeLabel = "{0} mode";
inline constexpr Phrase otherTongue = "中文";
inline constexpr Phrase method = "Method";
inline constexpr Phrase order = "Order";
inline constexpr Phrase byDiagonals = "By diagonals";
inline constexpr Phrase byRows = "By rows";
inline constexpr Phrase switchTo = "Show it with {0}";
inline constexpr Phrase picture =
    "{0}, as a picture. Hold Shift and press the arrow keys to look at its parts.";
inline constexpr Phrase plainPicture = "The coins, as a picture.";
inline constexpr Phrase zoomOut = "Zoom out";
inline constexpr Phrase zoomIn = "Zoom in";
inline constexpr Phrase fit = "Fit";
inline constexpr Phrase firstStep = "First step";
inline constexpr Phrase previousDiagonal = "Previous diagonal";
inline constexpr Phrase previousStep = "Previous step";
inline constexpr Phrase play = "Play";
inline constexpr Phrase pause = "Pause";
inline constexpr Phrase nextStep = "Next step";
inline constexpr Phrase nextDiagonal = "Next diagonal";
inline constexpr Phrase lastStep = "Last step";
inline constexpr Phrase scrubber = "Step";
inline constexpr Phrase stepOfSteps = "Step {0} of {1}";
inline constexpr Phrase lengthMark = "length {0}";
inline constexpr Phrase previousRow = "Previous row";
inline constexpr Phrase nextRow = "Next row";
inline constexpr Phrase rowMark = "row {0}";
inline constexpr Phrase previousBranch = "Previous branch";
inline constexpr Phrase nextBranch = "Next branch";
inline constexpr Phrase branchMark = "branch {0}";
inline constexpr Phrase resultMark = "result";
inline constexpr Phrase speed = "Speed";

// Pictures.
inline constexpr Phrase leftBadge = "L";
inline constexpr Phrase rightBadge = "R";
inline constexpr Phrase tintKey = "Zoom in for numbers. The best move:";
inline constexpr Phrase zoomForNumbers = "Zoom in for numbers.";
inline constexpr Phrase tintLeft = "left";
inline constexpr Phrase tintRight = "right";
inline constexpr Phrase tintEither = "either";
inline constexpr Phrase noPicture =
    "{0} coins are too many for this picture. The result is exact all the same.";
inline constexpr Phrase coinsLeft = "{0} left";
inline constexpr Phrase tableCaption = "The table. Row i, column j holds dp[i][j].";
inline constexpr Phrase tablePartCaption =
    "Part of the table, around the current cell. Row i, column j holds dp[i][j].";
inline constexpr Phrase valueHeading = "Value";
inline constexpr Phrase wrongCell = "{0}, but should be {1}";
inline constexpr Phrase columnHeading = "j = {0}, coin {1}";
inline constexpr Phrase rowHeading = "i = {0}, coin {1}";
inline constexpr Phrase cornerHeading = "Coins";
inline constexpr Phrase notFilled = "not filled yet";

// Steps.
inline constexpr Phrase startRules =
    "Two players take turns. Each takes one coin from either end of the row, and both play "
    "perfectly.";
inline constexpr Phrase emptyTable = "The table is empty";
inline constexpr Phrase rowsPlan =
    "It need not be diagonal: a cell needs only the shorter intervals inside its own, and with i "
    "falling and j rising those always come first.";
inline constexpr Phrase singleHeading = "Length 1 · coin {1} · {3}";
inline constexpr Phrase singleWhy =
    "With one coin left there is no choice. You take it and your opponent gets nothing, so your "
    "lead is the coin itself.";
inline constexpr Phrase choiceHeading = "Length {0} · coins {1} to {2} · {3}";
inline constexpr Phrase shortHeading = "Length {0} · {1}";
inline constexpr Phrase choiceWhy =
    "Whichever end you take, your opponent moves first on the rest, so their lead counts against "
    "you.";
inline constexpr Phrase shortChoiceWhy = "Your opponent's lead on the rest is subtracted.";
inline constexpr Phrase wrapsTo = "{0} wraps to {1}";
inline constexpr Phrase takeLeft = "Take the left coin, {0}";
inline constexpr Phrase takeRight = "Take the right coin, {0}";
inline constexpr Phrase best = "best";
inline constexpr Phrase equal = "equal";
inline constexpr Phrase leftIsBest = "The left coin is best.";
inline constexpr Phrase rightIsBest = "The right coin is best.";
inline constexpr Phrase bothAreEqual = "The two moves are equal.";
inline constexpr Phrase filledAt = "from step {0}";

// The result.
inline constexpr Phrase firstWins = "The first player wins {0} to {1}";
inline constexpr Phrase firstLoses = "The first player loses {0} to {1}";
inline constexpr Phrase playersTie = "The players tie, {0} to {1}";
inline constexpr Phrase resultWhy =
    "The gap is {0} and the coins sum to {1}, so the first player's total is {2}.";
inline constexpr Phrase totalResultWhy =
    "The first player's total is {0} of {1}, so the gap is {2}.";
inline constexpr Phrase valueAndTest = "{0} = {1}, and {2}";
inline constexpr Phrase finalTest = "{0} is {1}";
inline constexpr Phrase perfectGame = "A perfect game";
inline constexpr Phrase firstPlayer = "First";
inline constexpr Phrase secondPlayer = "Second";
inline constexpr Phrase firstBadge = "1st";
inline constexpr Phrase secondBadge = "2nd";
inline constexpr Phrase moveLeft = "{0} takes {1} from the left.";
inline constexpr Phrase moveRight = "{0} takes {1} from the right.";
inline constexpr Phrase judges = "What each judge expects";
inline constexpr Phrase leetCode = "LeetCode, Predict the Winner";
inline constexpr Phrase lintCode = "LintCode, Coins in a Line III";
inline constexpr Phrase cses = "CSES, Removal Game";
inline constexpr Phrase atCoder = "AtCoder, Deque";
inline constexpr Phrase asksFirstTotal = "first";
inline constexpr Phrase asksGap = "gap";

inline constexpr auto examplePoints = std::to_array<Phrase>({
    "The walkthrough: either first move hands over the 5.",
    "The best first move takes the smallest coin.",
    "Always taking the larger end loses 3 to 4, but perfect play wins.",
    "Taking every other coin wins by 1, but perfect play wins by 3.",
    "“The first player never loses” needs an even count.",
    "Often reported as a judge's error, but the first player does lose.",
    "A tie of odd length, on which the judges disagree.",
    "Coins in a Line III's first example: true.",
    "Coins in a Line III's second example: true.",
    "Coins in a Line III's third example: false.",
    "The gap needs more than 32 bits.",
});

// How the text was read.
inline constexpr Phrase oneCoin = "1 coin";
inline constexpr Phrase manyCoins = "{0} coins";
inline constexpr Phrase readPlain = "Read {0}: {1}.";
inline constexpr Phrase readInBrackets = "Read {0} from the brackets: {1}.";
inline constexpr Phrase readAfterCount = "Read a count and then {0}: {1}.";
inline constexpr Phrase drewRandom = "Drew {0} with seed {2}: {1}.";
inline constexpr Phrase rowNotLinked =
    "The row is longer than {0} characters, so it stays out of links.";
inline constexpr Phrase tooLongToStep =
    "“{0}” steps through at most {1} coins and this row has {2}, so only the result is "
    "shown, by the linear method.";
inline constexpr Phrase nothingFits = "No picture takes more than {0}.";
inline constexpr Phrase tooManyForMethod =
    "The {0} method takes at most {1} coins, and this row has {2}.";

// Bad options.
inline constexpr Phrase badOption = "The option “{0}” takes {1}, not “{2}”.";
inline constexpr Phrase badCoinsOption = "The option “coins” takes a row of whole numbers. {0}";
inline constexpr Phrase stepPastEnd =
    "The option “step” takes 0 to {1} for this row, so “{0}” shows the last step.";

// What each option takes.
inline constexpr Phrase takesCount = "a count from 1 to {0}";
inline constexpr Phrase takesSeed = "a whole number from 0 to 4294967295";
inline constexpr Phrase takesStep = "a whole number from 0, or end";
inline constexpr Phrase takesSpeed = "a number from 0.1 to 16 with at most two decimals";
inline constexpr Phrase takesSwitch = "true or false";
inline constexpr Phrase takesFormat = "svg, tikz, csv, md, worksheet or html";
inline constexpr Phrase takesPanels = "a list of {0}";
inline constexpr Phrase takesOneOf = "{0} or {1}";
inline constexpr Phrase takesInput = "list or judge";
inline constexpr Phrase takesAnswers = "what a link to this row's quiz holds";

/// The public names that messages quote. Another language puts its own word beside the name.
inline constexpr auto publicNames = std::to_array<Phrase>({
    "name|random",   "name|seed",   "name|method", "name|order",    "name|bug",     "name|mode",
    "name|opponent", "name|side",   "name|peek",   "name|step",     "name|answers", "name|inspect",
    "name|tab",      "name|code",   "name|panels", "name|present",  "name|speed",   "name|autoplay",
    "name|theme",    "name|lang",   "name|gap",    "name|in-place", "name|total",   "name|memo",
    "name|tree",     "name|linear",
});

}  // namespace coinline::words
