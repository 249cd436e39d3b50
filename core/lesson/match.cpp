#include "match.h"

#include <utility>

#include "move_reader.h"
#include "playback.h"

namespace coinline {
namespace {

constexpr double secondsOfMotion = 0.45;

bool computerHasMove(const Match& match, std::size_t movesBefore) {
  return match.opponent != Opponent::Human && seatOfMove(movesBefore) != match.seat;
}

bool goesOn(const Lesson& lesson) { return isInGame(lesson) && restOf(lesson).length() > 0; }

/// Playing, here, is the computer's moment of thought.
void showPosition(Lesson& lesson, std::string moves, bool computerAnswers) {
  Match& match = lesson.match;
  match.text = match.moves = std::move(moves);
  match.problem.reset();
  match.isSuspended = false;
  if (lesson.mode != Mode::Play) return;
  stopInspecting(lesson);
  lesson.playback.elapsed = lesson.playback.motionSeconds = 0;
  lesson.playback.playing = computerAnswers && isComputersTurn(lesson);
}

void makeMove(Lesson& lesson, char letter) {
  Match& match = lesson.match;
  match.undone = match.undone.starts_with(letter) ? match.undone.substr(1) : "";
  showPosition(lesson, match.moves + letter, true);
  lesson.playback.motionSeconds = secondsOfMotion;
}

Side bestChoice(const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  return candidatesAt(trace.coins(), trace.rightValues(), restOf(lesson)).bestSide();
}

Side computersChoice(const Lesson& lesson) {
  return lesson.match.opponent == Opponent::Greedy
             ? largerEnd(lesson.trace->coins(), restOf(lesson))
             : bestChoice(lesson);
}

/// Whether the next move to replay is the computer's, but not the one that it would make.
bool awaitsTypedReply(const Lesson& lesson) {
  const std::string& undone = lesson.match.undone;
  return isComputersTurn(lesson) && !undone.empty() &&
         undone.front() != letterOf(computersChoice(lesson));
}

}  // namespace

bool isInGame(const Lesson& lesson) { return lesson.mode == Mode::Play && lesson.trace->canStep(); }

Interval restOf(const Lesson& lesson) {
  return restAfter(lesson.match.moves, lesson.trace->count());
}

Seat seatOfMove(std::size_t movesBefore) {
  return movesBefore % 2 == 0 ? Seat::First : Seat::Second;
}

bool isPersonsTurn(const Lesson& lesson) {
  return goesOn(lesson) && !computerHasMove(lesson.match, lesson.match.moves.size());
}

bool isComputersTurn(const Lesson& lesson) { return goesOn(lesson) && !isPersonsTurn(lesson); }

bool canTakeBack(const Lesson& lesson) {
  return lesson.match.moves.size() > (computerHasMove(lesson.match, 0) ? 1U : 0U);
}

void newGame(Lesson& lesson) {
  lesson.match.undone.clear();
  showPosition(lesson, "", true);
}

void resumeGame(Lesson& lesson) {
  std::string typed = lesson.match.text;
  showPosition(lesson, lesson.match.moves, true);
  if (const auto moves = readMoves(typed, lesson.trace->coins().size()); !moves)
    lesson.match.problem = moves.problem();
  lesson.match.text = std::move(typed);
}

void loadMoves(Lesson& lesson, std::string text) {
  if (const auto moves = readMoves(text, lesson.trace->coins().size())) {
    lesson.match.undone.clear();
    const bool canPlay = lesson.trace->coins().size() <= gapMethod.mostCoinsToStep;
    showPosition(lesson, canPlay ? *moves : "", false);
  } else {
    lesson.match.problem = moves.problem();
  }
  lesson.match.text = std::move(text);
}

void takeEnd(Lesson& lesson, Side side) {
  if (!isPersonsTurn(lesson)) return;
  makeMove(lesson, letterOf(side));
  // Otherwise Next, pressed while the computer thinks, would replay it.
  if (awaitsTypedReply(lesson)) lesson.match.undone.clear();
}

void moveComputer(Lesson& lesson) {
  if (isComputersTurn(lesson)) makeMove(lesson, letterOf(computersChoice(lesson)));
}

void stepMatch(Lesson& lesson) {
  const std::string& undone = lesson.match.undone;
  if (undone.empty()) {
    moveComputer(lesson);
    return;
  }
  makeMove(lesson, undone.front());
  if (awaitsTypedReply(lesson)) lesson.playback.playing = false;
}

void advanceMatch(Lesson& lesson) {
  if (lesson.match.undone.empty() && isPersonsTurn(lesson)) {
    takeEnd(lesson, bestChoice(lesson));
  } else {
    stepMatch(lesson);
  }
}

void takeBack(Lesson& lesson) {
  if (!canTakeBack(lesson)) return;
  Match& match = lesson.match;
  std::size_t kept = match.moves.size() - 1;
  if (computerHasMove(match, kept)) --kept;
  match.undone.insert(0, match.moves.substr(kept));
  showPosition(lesson, match.moves.substr(0, kept), false);
}

}  // namespace coinline
