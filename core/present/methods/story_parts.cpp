#include "story_parts.h"

#include <utility>

#include "mistake_words.h"
#include "say.h"
#include "total_words.h"

namespace coinline {
namespace {

constexpr std::size_t roomForInterval = 22;

std::string takeTitle(Side side, Coin coin) {
  return say(side == Side::Left ? words::takeLeft : words::takeRight, coin);
}

void concludeChoice(StepStory& story, const Event& event, Candidates take,
                    const std::string& name) {
  story.conclusion = say("{0} = max({1}, {2}) = {3}", name, take.left, take.right, event.value);
  if (event.deed == Deed::Choice)
    story.variables += say("  left = {0}  right = {1}", take.left, take.right);
}

StepStory tellSingle(const Trace& trace, const Event& event, Namer nameOf, std::string_view why) {
  StepStory story = storyAbout(trace, event.cell);
  story.why = story.shortWhy = why;
  const std::string name = nameOf(event.cell);
  story.conclusion = say("{0} = a[{1}] = {2}", name, event.cell.i, event.value);
  if (trace.mistake() == Mistake::NoBase) {
    story.why = story.shortWhy = words::skipsTheCoin;
    story.conclusion = say("{0} = {1}", name, event.value);
  } else if (trace.isWrong(event)) {
    story.why = story.shortWhy = words::doesNotFit;
    story.conclusion =
        say("{0}: {1}", name, say(words::wrapsTo, trace.coins()[event.cell.i], event.value));
  }
  return story;
}

}  // namespace

std::string cellName(Interval cell) { return say("dp[{0}][{1}]", cell.i, cell.j); }

std::string operand(Coin value) { return say(value < 0 ? "({0})" : "{0}", value); }

std::vector<Move> movesTold(std::string_view letters, int count) {
  return movesFrom(letters.substr(0, mostMovesTold), count);
}

std::array<Player, 2> playersAfter(Coins coins, std::string_view letters, Score score) {
  std::array<Player, 2> players{{{.name = words::firstPlayer, .total = score.first},
                                 {.name = words::secondPlayer, .total = score.second}}};
  std::size_t turn = 0;
  for (const Move& move : movesTold(letters, static_cast<int>(coins.size())))
    players[turn++ % 2].turns.push_back({move.side, coins[move.index()]});
  return players;
}

std::string outcomeInWords(Score score) {
  constexpr std::array phrases{words::firstWins, words::playersTie, words::firstLoses};
  return say(phrases[static_cast<std::size_t>(score.outcome())], score.first, score.second);
}

StepStory storyAbout(const Trace& trace, Interval cell) {
  const std::string coins =
      say("[{0}]", abridged(trace.coins().subspan(cell.i, cell.length()), roomForInterval));
  return {.heading = say(cell.length() == 1 ? words::singleHeading : words::choiceHeading,
                         cell.length(), cell.i, cell.j, coins),
          .shortHeading = say(words::shortHeading, cell.length(), coins),
          .variables = say("i = {0}  j = {1}", cell.i, cell.j)};
}

void addChoice(StepStory& story, Candidates candidates, Side side, std::string title,
               std::string formula, std::string arithmetic) {
  const bool equal = candidates.left == candidates.right;
  const bool isBest = candidates.isBest(side);
  const Phrase bestTag = equal ? words::equal : words::best;
  story.choices.push_back({side, std::move(title), std::move(formula), std::move(arithmetic),
                           isBest, isBest ? bestTag : ""});
  const Phrase better = candidates.isBest(Side::Left) ? words::leftIsBest : words::rightIsBest;
  story.verdict = equal ? words::bothAreEqual : better;
}

StepStory tellGap(const Trace& trace, const Event& event, Namer nameOf) {
  if (!event.candidates) return tellSingle(trace, event, nameOf, words::singleWhy);
  const Candidates take = *event.candidates;
  const bool adds = trace.mistake() == Mistake::RawScore;
  StepStory story = storyAbout(trace, event.cell);
  story.why = words::choiceWhy;
  story.shortWhy = words::shortChoiceWhy;
  if (adds) story.why = story.shortWhy = words::addsTheRest;
  if (trace.mistake() == Mistake::FillOrder)
    story.why = story.shortWhy = say(words::readsTooEarly, nameOf(event.readFor(Side::Left).cell));
  for (const Side side : {Side::Left, Side::Right}) {
    const Coin coin = trace.coins()[endOf(event.cell, side)];
    const Read read = event.readFor(side);
    const char* sign = adds ? "+" : "-";
    const bool wrapped = !adds && take.of(side) != coin - read.value;
    if (wrapped) story.why = story.shortWhy = words::doesNotFit;
    addChoice(story, take, side, takeTitle(side, coin),
              say("{0} {1} {2}", coin, sign, nameOf(read.cell)),
              say(wrapped ? words::wrapsTo : "{0} = {1}",
                  say("{0} {1} {2}", coin, sign, operand(read.value)), take.of(side)));
  }
  concludeChoice(story, event, take, nameOf(event.cell));
  return story;
}

StepStory tellTotal(const Trace& trace, const Event& event, Namer nameOf) {
  const Interval cell = event.cell;
  StepStory story = tellSingle(trace, event, nameOf, words::singleTotalWhy);
  const Coin sum = sumOf(trace.coins().subspan(cell.i, cell.length()));
  story.note = say(words::asGap, operand(event.value), operand(sum), 2 * event.value - sum);
  if (!event.candidates) return story;

  const Candidates take = *event.candidates;
  const bool isPair = event.deed == Deed::Base;
  story.why = isPair ? words::pairWhy : words::totalWhy;
  story.shortWhy = isPair ? words::shortPairWhy : words::shortTotalWhy;
  for (const Side side : {Side::Left, Side::Right}) {
    const Coin coin = trace.coins()[endOf(cell, side)];
    const Read far = event.readFor(side);
    const Read middle = event.sharedRead();
    if (isPair) {
      addChoice(story, take, side, takeTitle(side, coin), say("a[{0}]", endOf(cell, side)),
                std::to_string(coin));
    } else {
      addChoice(story, take, side, takeTitle(side, coin),
                say("{0} + min({1}, {2})", coin, nameOf(far.cell), nameOf(middle.cell)),
                say("{0} + min({1}, {2}) = {3}", coin, far.value, middle.value, take.of(side)));
    }
  }
  concludeChoice(story, event, take, nameOf(cell));
  return story;
}

}  // namespace coinline
