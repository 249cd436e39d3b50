#include "lesson/modes/play/position.h"

#include "lesson/modes/mode_rules.h"
#include "lesson/modes/play/match.h"
#include "problems/coins/strategies.h"
#include "problems/coins/views/step_parts.h"

namespace coinline {
namespace {

constexpr std::size_t roomForRest = 60;

std::string outcomeOf(const PlayState& match, Score score) {
  if (match.opponent == Opponent::Human || score.outcome() == Outcome::Tie)
    return outcomeInWords(score);
  if (match.seat == Seat::Second) score = {score.second, score.first};
  return format(score.firstWillWin() ? tr("You win {0} to {1}") : tr("You lose {0} to {1}"),
                score.first, score.second);
}

Phrase turnOf(const Lesson& lesson) {
  const PlayState& match = matchOf(lesson);
  if (match.opponent == Opponent::Human)
    return seatOfMove(match.moves.size()) == Seat::First ? tr("The first player is to move")
                                                         : tr("The second player is to move");
  if (isPersonsTurn(lesson)) return tr("Your move");
  return lesson.playback.playing ? tr("Your opponent is thinking") : tr("Your opponent is to move");
}

std::string latestOf(const Lesson& lesson) {
  const std::vector<Move> moves = movesFrom(matchOf(lesson).moves, lesson.trace().count());
  if (isComputersTurn(lesson) && !lesson.playback.playing)
    return format(tr("Press “Next move” to go on."));
  if (moves.empty()) return format(tr("Take the coin at either end."));
  const Move last = moves.back();
  return format(last.side == Side::Left ? tr("{0} took {1} from the left.")
                                        : tr("{0} took {1} from the right."),
                playerName(matchOf(lesson), seatOfMove(moves.size() - 1)),
                lesson.items()[last.index()]);
}

std::vector<std::string> reviewOf(const Lesson& lesson) {
  const Coins coins = lesson.items();
  const PlayState& match = matchOf(lesson);
  const auto told = [&](Score score) {
    return format(tr("{0} {1}, {2} {3}"), playerName(match, Seat::First), score.first,
                  playerName(match, Seat::Second), score.second);
  };
  std::vector<std::string> review;
  for (const Blunder& blunder :
       blundersIn(coins, lesson.run().verdict.rightValues, matchOf(lesson).moves)) {
    const Move move = blunder.move;
    const bool isLeft = move.side == Side::Left;
    review.push_back(
        format(isLeft ? tr("Move {0}: {1} took {2} from the left. Final totals: {3}. With {4} from "
                           "the right, they would have been: {5}.")
                      : tr("Move {0}: {1} took {2} from the right. Final totals: {3}. With {4} "
                           "from the left, they would have been: {5}."),
               blunder.number, playerName(matchOf(lesson), seatOfMove(blunder.number - 1)),
               coins[move.index()], told(blunder.afterMove),
               coins[isLeft ? move.from.j : move.from.i], told(blunder.afterBestMove)));
  }
  return review;
}

std::vector<Answer> strategiesFor(const Run& run) {
  const auto told = [](Score score) { return format(tr("{0} to {1}"), score.first, score.second); };
  std::vector<Answer> strategies{
      {tr("Play perfectly"), "", told(scoreOf(run.right))},
      {tr("Take the larger end"), "", told(scoreOfGreed(run.items(), run.verdict.rightValues))}};
  if (const auto parity = bestParity(run.items())) {
    const int first = shownIndex(parity->takesOdd ? 1 : 0);
    strategies.push_back({first == 1 ? tr("Take all odd places") : tr("Take all even places"),
                          format(inNotation("j = {0}, {1}, …"), first, first + 2),
                          told(parity->score)});
  }
  return strategies;
}

}  // namespace

Phrase playerName(const PlayState& match, Seat seat) {
  if (match.opponent == Opponent::Human) return seat == Seat::First ? tr("First") : tr("Second");
  return seat == match.seat ? tr("You") : tr("Opponent");
}

Position positionOf(const Lesson& lesson, Step focus) {
  assert(isInGame(lesson));
  const Run& run = lesson.run();
  const PlayState& match = matchOf(lesson);
  const Score score = scoreAfter(run.items(), match.moves);
  Position position{.latest = latestOf(lesson),
                    .players = playersAfter(run.items(), match.moves, score)};
  if (!lesson.rules().hidesOutcome(lesson)) position.strategies = strategiesFor(run);
  position.players[0].name = playerName(match, Seat::First);
  position.players[1].name = playerName(match, Seat::Second);
  if (const Interval rest = restOf(lesson); rest.length() > 0) {
    position.heading = turnOf(lesson);
    position.rest = format(tr("Coins that remain: {0}."),
                           abridged(run.items().subspan(rest.i, rest.length()), roomForRest));
  } else {
    position.heading = outcomeOf(match, score);
    position.blunders = reviewOf(lesson);
    position.review = position.blunders.empty()
                          ? Remark{format(tr("Every move was perfect.")), Tone::Good}
                          : Remark{format(tr("These moves could be better. The totals assume "
                                             "perfect play after each one.")),
                                   Tone::Plain};
  }
  if (match.peeks && run.trace->hasEvent(focus))
    position.choices = run.view->explain(run, focus).choices;
  return position;
}

std::string inSentences(const Position& position) {
  const auto& [first, second] = position.players;
  std::string text = joinSentences(
      {position.latest, asSentence(position.heading),
       format(tr("{0}: {1}. {2}: {3}."), first.name, first.total, second.name, second.total),
       position.rest, inSentences(position.choices)});
  appendSentence(text, position.review.text);
  for (const std::string& blunder : position.blunders) appendSentence(text, blunder);
  return text;
}

}  // namespace coinline
