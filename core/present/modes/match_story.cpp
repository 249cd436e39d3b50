#include "match_story.h"

#include "match.h"
#include "match_words.h"
#include "method_view.h"
#include "say.h"
#include "story_parts.h"
#include "update.h"

namespace coinline {
namespace {

constexpr std::size_t mostBlundersTold = 4;
constexpr std::size_t roomForRest = 60;

std::string outcomeOf(const Match& match, Score score) {
  if (match.opponent == Opponent::Human || score.outcome() == Outcome::Tie)
    return outcomeInWords(score);
  if (match.seat == Seat::Second) score = {score.second, score.first};
  return say(score.firstWillWin() ? words::youWin : words::youLose, score.first, score.second);
}

Phrase turnOf(const Lesson& lesson) {
  const Match& match = lesson.match;
  if (match.opponent == Opponent::Human)
    return seatOfMove(match.moves.size()) == Seat::First ? words::firstToMove : words::secondToMove;
  if (isPersonsTurn(lesson)) return words::yourMove;
  return lesson.playback.playing ? words::rivalThinks : words::rivalWaits;
}

std::string latestOf(const Lesson& lesson) {
  const std::vector<Move> moves = movesFrom(lesson.match.moves, lesson.trace->count());
  if (isComputersTurn(lesson) && !lesson.playback.playing) return say(words::pressNextMove);
  if (moves.empty()) return say(words::takeAnEnd);
  const Move last = moves.back();
  return say(last.side == Side::Left ? words::tookLeft : words::tookRight,
             playerName(lesson.match, seatOfMove(moves.size() - 1)),
             lesson.trace->coins()[last.index()]);
}

std::vector<Remark> reviewOf(const Lesson& lesson) {
  const Coins coins = lesson.trace->coins();
  std::vector<Remark> review;
  std::vector<std::string> more;
  for (const auto& [number, move, cost] :
       blundersIn(coins, lesson.trace->rightValues(), lesson.match.moves)) {
    const bool isLeft = move.side == Side::Left;
    if (review.size() == mostBlundersTold) {
      more.push_back(
          say(isLeft ? words::briefLeftBlunder : words::briefRightBlunder, number, cost));
      continue;
    }
    review.push_back({say(isLeft ? words::leftBlunder : words::rightBlunder, number,
                          playerName(lesson.match, seatOfMove(number - 1)), cost,
                          coins[move.index()], coins[isLeft ? move.from.j : move.from.i]),
                      Tone::Bad});
  }
  if (review.empty()) return {{say(words::noBlunder), Tone::Good}};
  if (!more.empty()) review.push_back({say(words::moreBlunders, allOf(more)), Tone::Bad});
  review.push_back({say(words::costMeaning)});
  return review;
}

std::vector<Answer> strategiesFor(const Trace& trace) {
  const auto told = [](Score score) { return say(words::scoreLine, score.first, score.second); };
  std::vector<Answer> strategies{
      {words::perfectPlay, "", told(trace.rightScore())},
      {words::greedyPlay, "", told(scoreOfGreed(trace.coins(), trace.rightValues()))}};
  if (const auto parity = bestParity(trace.coins())) {
    strategies.push_back({parity->takesOdd ? words::oddPlay : words::evenPlay,
                          parity->takesOdd ? "j = 1, 3, …" : "j = 0, 2, …", told(parity->score)});
  }
  return strategies;
}

}  // namespace

std::string_view playerName(const Match& match, Seat seat) {
  if (match.opponent == Opponent::Human)
    return seat == Seat::First ? words::firstPlayer : words::secondPlayer;
  return seat == match.seat ? words::you : words::rival;
}

Position positionOf(const Lesson& lesson, Step focus) {
  const Trace& trace = *lesson.trace;
  const Match& match = lesson.match;
  const Score score = scoreAfter(trace.coins(), match.moves);
  Position position{.latest = latestOf(lesson),
                    .players = playersAfter(trace.coins(), match.moves, score)};
  if (!keepsSecrets(lesson)) position.strategies = strategiesFor(trace);
  position.players[0].name = playerName(match, Seat::First);
  position.players[1].name = playerName(match, Seat::Second);
  if (const Interval rest = restOf(lesson); rest.length() > 0) {
    position.heading = turnOf(lesson);
    position.rest = say(words::restInWords,
                        abridged(trace.coins().subspan(rest.i, rest.length()), roomForRest));
  } else {
    position.heading = outcomeOf(match, score);
    position.review = reviewOf(lesson);
  }
  if (match.peeks && trace.eventAt(focus)) position.choices = gapView.tell(trace, focus).choices;
  return position;
}

}  // namespace coinline
