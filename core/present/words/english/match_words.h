// The words of play mode.
#pragma once

#include "words.h"

namespace coinline::words {

inline constexpr Phrase opponent = "Opponent";
inline constexpr auto opponents =
    std::to_array<Phrase>({"Perfect rival", "Greedy rival", "Two people"});
inline constexpr Phrase seat = "Your side";
inline constexpr auto seats = std::to_array<Phrase>({"You go first", "You go second"});
inline constexpr Phrase peek = "Show the table";
inline constexpr Phrase peekFace = "Table";
inline constexpr Phrase takeLeftButton = "Take left";
inline constexpr Phrase takeRightButton = "Take right";
inline constexpr Phrase buttonWithCoin = "{0}: {1}";
inline constexpr Phrase takeBack = "Take back";
inline constexpr Phrase nextMove = "Next move";
inline constexpr Phrase newGame = "New game";
inline constexpr Phrase moves = "Moves";
inline constexpr Phrase movesHint = "Or type a line: LRRL";

inline constexpr Phrase you = "You";
inline constexpr Phrase rival = "Rival";
inline constexpr Phrase yourMove = "Your move";
inline constexpr Phrase rivalThinks = "Your rival is thinking";
inline constexpr Phrase rivalWaits = "Your rival is to move";
inline constexpr Phrase firstToMove = "The first player is to move";
inline constexpr Phrase secondToMove = "The second player is to move";
inline constexpr Phrase youWin = "You win {0} to {1}";
inline constexpr Phrase youLose = "You lose {0} to {1}";
inline constexpr Phrase takeAnEnd = "Take a coin from either end. The larger total wins.";
inline constexpr Phrase pressNextMove = "Press “Next move” to go on.";
inline constexpr Phrase tookLeft = "{0} took {1} from the left.";
inline constexpr Phrase tookRight = "{0} took {1} from the right.";
inline constexpr Phrase totalsInWords = "{0}: {1}. {2}: {3}.";
inline constexpr Phrase restInWords = "Left on the table: {0}.";
inline constexpr Phrase boardCaption = "The moves so far.";
inline constexpr Phrase player = "Player";
inline constexpr Phrase moveHeading = "Move";

inline constexpr Phrase noBlunder = "No move lost value: this is a perfect game.";
inline constexpr Phrase leftBlunder =
    "Move {0} ({1}) gave away {2}. It took {3} from the left, where {4} from the right was better.";
inline constexpr Phrase rightBlunder =
    "Move {0} ({1}) gave away {2}. It took {3} from the right, where {4} from the left was better.";
inline constexpr Phrase moreBlunders = "Then {0}.";
inline constexpr Phrase briefLeftBlunder = "move {0} gave away {1} (right was better)";
inline constexpr Phrase briefRightBlunder = "move {0} gave away {1} (left was better)";
inline constexpr Phrase costMeaning = "A cost is counted in the final lead.";

inline constexpr Phrase strategies = "The first player against a perfect rival";
inline constexpr Phrase perfectPlay = "Play perfectly";
inline constexpr Phrase greedyPlay = "Take the larger end";
inline constexpr Phrase evenPlay = "Take all even places";
inline constexpr Phrase oddPlay = "Take all odd places";
inline constexpr Phrase scoreLine = "{0} to {1}";

inline constexpr Phrase notAMove = "“moves” takes L and R, and {0} is neither.";
inline constexpr Phrase surplusMove =
    "“moves” takes one move for each coin, {1} in all, so {0} is too many.";

}  // namespace coinline::words
