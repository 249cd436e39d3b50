#include "story.h"

#include "say.h"
#include "words.h"

namespace coinline {
namespace {

constexpr std::size_t roomForInterval = 22;

std::string cellName(Interval cell) { return say("dp[{0}][{1}]", cell.i, cell.j); }

/// Brackets keep "1 - -2" from being misread.
std::string operand(Coin value) { return say(value < 0 ? "({0})" : "{0}", value); }

Choice choiceOf(const Trace& trace, Interval cell, Candidates candidates, Side side) {
  const Coin coin = trace.coins()[endOf(cell, side)];
  const Interval rest = afterTaking(cell, side);
  const bool isBest = candidates.isBest(side);
  const std::string_view bestTag = candidates.left == candidates.right ? words::equal : words::best;
  return {.side = side,
          .title = say(side == Side::Left ? words::takeLeft : words::takeRight, coin),
          .formula = say("{0} - {1}", coin, cellName(rest)),
          .arithmetic =
              say("{0} - {1} = {2}", coin, operand(trace.writeOf(rest).value), candidates.of(side)),
          .isBest = isBest,
          .tag = isBest ? bestTag : ""};
}

std::string_view verdictOn(Candidates candidates) {
  if (candidates.left == candidates.right) return words::bothAreEqual;
  return candidates.isBest(Side::Left) ? words::leftIsBest : words::rightIsBest;
}

CellStory storyOf(const Trace& trace, const Write& write) {
  const Interval cell = write.cell;
  const std::string coins =
      say("[{0}]", abridged(trace.coins().subspan(cell.i, cell.length()), roomForInterval));
  const std::string shortHeading = say(words::shortHeading, cell.length(), coins);
  if (!write.candidates) {
    return {.heading = say(words::singleHeading, cell.i, coins),
            .shortHeading = shortHeading,
            .why = words::singleWhy,
            .shortWhy = words::singleWhy,
            .conclusion = say("{0} = a[{1}] = {2}", cellName(cell), cell.i, write.value)};
  }
  const Candidates take = *write.candidates;
  return {.heading = say(words::choiceHeading, cell.length(), cell.i, cell.j, coins),
          .shortHeading = shortHeading,
          .why = words::choiceWhy,
          .shortWhy = words::shortChoiceWhy,
          .choices = {choiceOf(trace, cell, take, Side::Left),
                      choiceOf(trace, cell, take, Side::Right)},
          .verdict = verdictOn(take),
          .conclusion =
              say("{0} = max({1}, {2}) = {3}", cellName(cell), take.left, take.right, write.value)};
}

std::string_view headingFor(Outcome outcome) {
  if (outcome == Outcome::Tie) return words::playersTie;
  return outcome == Outcome::Win ? words::firstWins : words::firstLoses;
}

Ending endingOf(const Trace& trace) {
  const Score score = trace.score();
  const Coin sum = score.first + score.second;
  const auto truth = [](bool value) { return value ? "true" : "false"; };
  Ending ending{.heading = say(headingFor(score.outcome()), score.first, score.second),
                .why = say(words::resultWhy, score.gap(), sum,
                           say("({0} + {1}) / 2 = {2}", sum, operand(score.gap()), score.first)),
                .players = {{{.name = words::firstPlayer, .total = score.first},
                             {.name = words::secondPlayer, .total = score.second}}},
                .answers = {{{words::leetCode, "gap ≥ 0", truth(score.predictTheWinner())},
                             {words::lintCode, "gap > 0", truth(score.firstWillWin())},
                             {words::cses, words::asksFirstTotal, std::to_string(score.first)},
                             {words::atCoder, words::asksGap, std::to_string(score.gap())}}}};
  std::size_t turn = 0;
  for (const Move& move : trace.line()) {
    ending.players[turn++ % 2].turns.push_back(
        {move.side, trace.coins()[endOf(move.from, move.side)]});
  }
  return ending;
}

std::string sentences(const Opening& opening) {
  return say("{0}. {1} {2}", opening.heading, opening.paragraphs[0], opening.paragraphs[1]);
}

std::string sentences(const CellStory& story) {
  std::string text = story.heading + ".";
  for (const Choice& choice : story.choices) {
    appendSentence(text, say("{0}: {1} = {2}.", choice.title, choice.formula, choice.arithmetic));
  }
  appendSentence(text, story.verdict);
  appendSentence(text, story.conclusion + ".");
  appendSentence(text, story.why);
  return text;
}

std::string sentences(const Ending& ending) {
  std::string text = say("{0}. {1}", ending.heading, ending.why);
  for (const JudgeAnswer& answer : ending.answers) {
    appendSentence(text, say("{0}: {1}.", answer.judge, answer.answer));
  }
  return text;
}

}  // namespace

Story storyAt(const Trace& trace, int step) {
  if (step == trace.lastStep()) return endingOf(trace);
  if (const auto write = trace.writeAt(step)) return storyOf(trace, *write);
  return Opening{words::startHeading, {words::startRules, words::startPlan}};
}

std::string inSentences(const Story& story) {
  return std::visit([](const auto& told) { return sentences(told); }, story);
}

std::string gameInSentences(const Trace& trace) {
  std::string text = say("{0}.", words::perfectGame);
  bool firstMoves = true;
  for (const Move& move : trace.line()) {
    appendSentence(text, say(move.side == Side::Left ? words::moveLeft : words::moveRight,
                             firstMoves ? words::firstPlayer : words::secondPlayer,
                             trace.coins()[endOf(move.from, move.side)]));
    firstMoves = !firstMoves;
  }
  return text;
}

}  // namespace coinline
