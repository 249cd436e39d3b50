// The rules of a game: whose turn it is, and what each move does.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

auto& matchOf(auto& lesson) { return modeState<PlayState>(lesson); }

/// In play mode, on a row that is short enough for it.
bool isInGame(const Lesson& lesson);

/// The coins still on the table. Its length is 0 once the game is over.
Interval restOf(const Lesson& lesson);

Seat seatOfMove(std::size_t movesBefore);

/// Whether the game goes on, and a person or the computer is to move.
bool isPersonsTurn(const Lesson& lesson);
bool isComputersTurn(const Lesson& lesson);

/// Whether anything can be taken back: the computer's opening move alone cannot.
bool canTakeBack(const Lesson& lesson);

void newGame(Lesson& lesson);

/// Comes back to the game as it was left.
void resumeGame(Lesson& lesson);

/// Shows the position after the moves, and waits there. Bad ones leave the position as it was.
void loadMoves(Lesson& lesson, std::string text);

/// A person's move. The computer answers after a moment.
void takeEnd(Lesson& lesson, Side side);

/// Its own choice, whatever was taken back.
void moveComputer(Lesson& lesson);

/// Replays what was taken back, or else has the computer move if it is its turn.
void stepMatch(Lesson& lesson);

/// As stepMatch, but where that waits for a person, it makes their best move for them.
void advanceMatch(Lesson& lesson);

/// Back to a person's last turn.
void takeBack(Lesson& lesson);

/// One 'L' or 'R' a move, and no more of them than there are coins.
Result<std::string> readMoves(std::string_view text, std::size_t coins);

}  // namespace coinline
