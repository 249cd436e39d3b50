#include "story.h"

#include "method_view.h"
#include "mistake_words.h"
#include "say.h"
#include "spotlight.h"
#include "story_parts.h"

namespace coinline {
namespace {

constexpr std::size_t mostMovesTold = 200;

std::vector<Move> movesTold(const Trace& trace) {
  return movesFrom(std::string_view(trace.moves()).substr(0, mostMovesTold), trace.count());
}

Opening openingOf(const Trace& trace) {
  const MethodView& view = viewOf(trace.method());
  if (trace.mistake() != Mistake::None) {
    return {view.startHeading,
            {words::startRules,
             words::mistakes[static_cast<std::size_t>(trace.mistake())].explanation}};
  }
  if (trace.goesByRows()) return {view.startHeading, {view.plan, words::rowsPlan}};
  return {view.startHeading, {words::startRules, view.plan}};
}

StepStory stepStoryOf(const Trace& trace, int step, const Event& event) {
  StepStory story = viewOf(trace.method()).tell(trace, step);
  story.isWrong = trace.isWrong(event);
  if (story.isWrong) {
    story.note = say(trace.firstWrongStep() == step ? words::firstWrongValue : words::wrongValue,
                     event.value, trace.rightGapOf(event.cell));
  }
  return story;
}

std::string resultWhy(const Trace& trace) {
  const Score score = trace.rightScore();
  const Coin sum = score.first + score.second;
  if (trace.method().measure == Measure::Total) {
    return say(words::totalResultWhy, score.first, sum,
               say("2 × {0} - {1} = {2}", operand(score.first), operand(sum), score.gap()));
  }
  return say(words::resultWhy, score.gap(), sum,
             say("({0} + {1}) / 2 = {2}", sum, operand(score.gap()), score.first));
}

std::string finalTest(const Trace& trace) {
  const Score score = trace.rightScore();
  const bool isStrict = trace.canStep() && trace.mistake() == Mistake::Tie;
  std::string test = trace.method().measure == Measure::Total
                         ? say("2 × {0} > {1}", operand(trace.value()), score.first + score.second)
                         : say("{0} {1} 0", trace.value(), isStrict ? ">" : "≥");
  if (trace.canStep())
    test = say(words::valueAndTest, viewOf(trace.method()).finalName(trace.count()), trace.value(),
               test);
  return say(words::finalTest, test, truth(trace.verdict()));
}

std::string_view headingFor(Outcome outcome) {
  if (outcome == Outcome::Tie) return words::playersTie;
  return outcome == Outcome::Win ? words::firstWins : words::firstLoses;
}

Ending endingOf(const Trace& trace) {
  const Score score = trace.rightScore();
  Ending ending{.heading = say(headingFor(score.outcome()), score.first, score.second),
                .why = resultWhy(trace),
                .test = finalTest(trace),
                .isWrong = trace.endsWrong(),
                .players = {{{.name = words::firstPlayer, .total = score.first},
                             {.name = words::secondPlayer, .total = score.second}}},
                .answers = {{{words::leetCode, "gap ≥ 0", say(truth(score.predictTheWinner()))},
                             {words::lintCode, "gap > 0", say(truth(score.firstWillWin()))},
                             {words::cses, words::asksFirstTotal, std::to_string(score.first)},
                             {words::atCoder, words::asksGap, std::to_string(score.gap())}}}};
  std::size_t turn = 0;
  for (const Move& move : movesTold(trace)) {
    ending.players[turn++ % 2].turns.push_back(
        {move.side, trace.coins()[endOf(move.from, move.side)]});
  }
  return ending;
}

std::string sentences(const Opening& opening) {
  return say("{0}. {1} {2}", opening.heading, opening.paragraphs[0], opening.paragraphs[1]);
}

std::string sentences(const StepStory& story) {
  std::string text = story.heading + ".";
  for (const Choice& choice : story.choices) {
    appendSentence(text, say("{0}: {1} = {2}.", choice.title, choice.formula, choice.arithmetic));
  }
  appendSentence(text, story.verdict);
  appendSentence(text, story.conclusion + ".");
  appendSentence(text, story.why);
  appendSentence(text, story.note);
  if (!text.ends_with('.')) text += '.';
  appendSentence(text, story.spokenOnly);
  return text;
}

std::string sentences(const Ending& ending) {
  std::string text = say("{0}. {1} {2}.", ending.heading, ending.why, ending.test);
  for (const JudgeAnswer& answer : ending.answers) {
    appendSentence(text, say("{0}: {1}.", answer.judge, answer.answer));
  }
  return text;
}

}  // namespace

Story storyAt(const Trace& trace, int step) {
  if (step == trace.lastStep()) return endingOf(trace);
  if (const Event* event = trace.eventAt(step)) return stepStoryOf(trace, step, *event);
  return openingOf(trace);
}

std::string inSentences(const Story& story) {
  return std::visit([](const auto& told) { return sentences(told); }, story);
}

std::string gameInSentences(const Trace& trace) {
  std::string text = say("{0}.", words::perfectGame);
  bool firstMoves = true;
  for (const Move& move : movesTold(trace)) {
    appendSentence(text, say(move.side == Side::Left ? words::moveLeft : words::moveRight,
                             firstMoves ? words::firstPlayer : words::secondPlayer,
                             trace.coins()[endOf(move.from, move.side)]));
    firstMoves = !firstMoves;
  }
  if (trace.moves().size() > mostMovesTold) appendSentence(text, "…");
  return text;
}

}  // namespace coinline
