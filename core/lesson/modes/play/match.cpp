#include "lesson/modes/play/match.h"

#include "lesson/playback.h"
#include "problems/coins/methods/methods.h"
#include "problems/coins/strategies.h"

namespace coinline {
namespace {

constexpr double secondsOfMotion = 0.45;

bool computerHasMove(const PlayState& match, std::size_t movesBefore) {
  return match.opponent != Opponent::Human && seatOfMove(movesBefore) != match.seat;
}

bool goesOn(const Lesson& lesson) { return isInGame(lesson) && restOf(lesson).length() > 0; }

/// `playback.playing` is set while the computer waits a moment before its move.
void showPosition(Lesson& lesson, std::string moves, bool computerAnswers) {
  PlayState& match = matchOf(lesson);
  match.text = match.moves = std::move(moves);
  match.diagnostic.reset();
  lesson.playback.isSuspended = false;
  if (!lesson.isIn<PlayState>()) return;
  stopInspecting(lesson);
  lesson.playback.elapsed = lesson.playback.motionSeconds = 0;
  lesson.playback.playing = computerAnswers && isComputersTurn(lesson);
}

void makeMove(Lesson& lesson, char letter) {
  PlayState& match = matchOf(lesson);
  match.undone = match.undone.starts_with(letter) ? match.undone.substr(1) : "";
  showPosition(lesson, match.moves + letter, true);
  lesson.playback.motionSeconds = secondsOfMotion;
}

Side bestChoice(const Lesson& lesson) {
  return endValuesAt(lesson.items(), lesson.run().verdict.rightValues, restOf(lesson)).bestSide();
}

Side computersChoice(const Lesson& lesson) {
  return matchOf(lesson).opponent == Opponent::Greedy ? largerEnd(lesson.items(), restOf(lesson))
                                                      : bestChoice(lesson);
}

/// Whether the next move to replay is the computer's, but not the one that it would make.
bool awaitsTypedReply(const Lesson& lesson) {
  const std::string& undone = matchOf(lesson).undone;
  return isComputersTurn(lesson) && !undone.empty() &&
         undone.front() != letterOf(computersChoice(lesson));
}

}  // namespace

bool isInGame(const Lesson& lesson) { return lesson.isIn<PlayState>() && lesson.trace().canStep(); }

Interval restOf(const Lesson& lesson) {
  return restAfter(matchOf(lesson).moves, lesson.trace().count());
}

Seat seatOfMove(std::size_t movesBefore) {
  return movesBefore % 2 == 0 ? Seat::First : Seat::Second;
}

bool isPersonsTurn(const Lesson& lesson) {
  return goesOn(lesson) && !computerHasMove(matchOf(lesson), matchOf(lesson).moves.size());
}

bool isComputersTurn(const Lesson& lesson) { return goesOn(lesson) && !isPersonsTurn(lesson); }

bool canTakeBack(const Lesson& lesson) {
  return matchOf(lesson).moves.size() > (computerHasMove(matchOf(lesson), 0) ? 1U : 0U);
}

void newGame(Lesson& lesson) {
  matchOf(lesson).undone.clear();
  showPosition(lesson, "", true);
}

void resumeGame(Lesson& lesson) {
  std::string typed = matchOf(lesson).text;
  showPosition(lesson, matchOf(lesson).moves, true);
  if (const auto moves = readMoves(typed, lesson.items().size()); !moves)
    matchOf(lesson).diagnostic = moves.diagnostic();
  matchOf(lesson).text = std::move(typed);
}

void loadMoves(Lesson& lesson, std::string text) {
  if (const auto moves = readMoves(text, lesson.items().size())) {
    matchOf(lesson).undone.clear();
    const bool canPlay = lesson.items().size() <= gapMethod.mostItemsToStep;
    showPosition(lesson, canPlay ? *moves : "", false);
  } else {
    matchOf(lesson).diagnostic = moves.diagnostic();
  }
  matchOf(lesson).text = std::move(text);
}

void takeEnd(Lesson& lesson, Side side) {
  if (!isPersonsTurn(lesson)) return;
  makeMove(lesson, letterOf(side));
  // Otherwise Next, pressed while the computer thinks, would replay it.
  if (awaitsTypedReply(lesson)) matchOf(lesson).undone.clear();
}

void moveComputer(Lesson& lesson) {
  if (isComputersTurn(lesson)) makeMove(lesson, letterOf(computersChoice(lesson)));
}

void stepMatch(Lesson& lesson) {
  const std::string& undone = matchOf(lesson).undone;
  if (undone.empty()) {
    moveComputer(lesson);
    return;
  }
  makeMove(lesson, undone.front());
  if (awaitsTypedReply(lesson)) lesson.playback.playing = false;
}

void advanceMatch(Lesson& lesson) {
  if (matchOf(lesson).undone.empty() && isPersonsTurn(lesson)) {
    takeEnd(lesson, bestChoice(lesson));
  } else {
    stepMatch(lesson);
  }
}

void takeBack(Lesson& lesson) {
  if (!canTakeBack(lesson)) return;
  PlayState& match = matchOf(lesson);
  std::size_t kept = match.moves.size() - 1;
  if (computerHasMove(match, kept)) --kept;
  match.undone.insert(0, match.moves.substr(kept));
  showPosition(lesson, match.moves.substr(0, kept), false);
}

}  // namespace coinline
