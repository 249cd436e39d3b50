#include "messages.h"

#include "draft.h"
#include "draft_story.h"
#include "map_words.h"
#include "match.h"
#include "method_view.h"
#include "options.h"
#include "quiz_words.h"
#include "say.h"
#include "update.h"
#include "words.h"

namespace coinline {
namespace {

constexpr std::size_t roomForRow = 40;

Phrase phraseForReading(const Lesson& lesson) {
  if (lesson.drawn) return words::drewRandom;
  if (lesson.reading.inBrackets) return words::readInBrackets;
  return lesson.reading.afterCount ? words::readAfterCount : words::readPlain;
}

std::string limitInWords(const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  const std::string what =
      lesson.mode == Mode::Watch
          ? say(viewOf(trace).title)
          : say(words::modeLabel, words::modes[static_cast<std::size_t>(lesson.mode)]);
  const std::size_t count = trace.coins().size();
  const bool isVariant = lesson.mode == Mode::Watch && &trace.method() == &gapMethod;
  return joinSentences(
      {say(words::tooLongToStep, what, grouped(trace.run().mostCoinsToStep()), grouped(count)),
       count > mostCoinsToMap ? say(words::nothingFits, grouped(mostCoinsToMap))
                              : say(isVariant ? words::mapNeedsPlainRun : "")});
}

}  // namespace

std::string noteErrorIn(const Lesson& lesson) {
  const Speaking speaking(lesson.tongue());
  const Trace& trace = *lesson.trace;
  std::string error;
  if (lesson.textProblem) {
    error = messageFor(*lesson.textProblem);
    if (lesson.textProblem->fromOption) error = say(words::badCoinsOption, error);
  } else if (!trace.canStep()) {
    error = limitInWords(lesson);
  }
  if (lesson.mode == Mode::Predict &&
      (lesson.run.method != &trace.method() || lesson.run.variant != trace.run().variant))
    appendSentence(error, say(words::notPredictable, viewOf(trace).title));
  for (const Problem& problem : lesson.optionProblems) appendSentence(error, messageFor(problem));
  if (lesson.match.problem && !isInGame(lesson))
    appendSentence(error, messageFor(*lesson.match.problem));
  return error;
}

std::string entryErrorIn(const Lesson& lesson) {
  const Speaking speaking(lesson.tongue());
  if (const auto fault = faultIn(lesson)) return messageFor(*fault, lesson.trace->count());
  return lesson.match.problem && isInGame(lesson) ? messageFor(*lesson.match.problem) : "";
}

std::string errorIn(const Lesson& lesson) {
  return joinSentences({noteErrorIn(lesson), entryErrorIn(lesson)});
}

std::string readingOf(const Lesson& lesson) {
  const Speaking speaking(lesson.tongue());
  if (lesson.textProblem) return {};
  const Coins coins = lesson.trace->coins();
  std::string reading =
      say(phraseForReading(lesson),
          say(coins.size() == 1 ? words::oneCoin : words::manyCoins, grouped(coins.size())),
          abridged(coins, roomForRow), lesson.drawn.value_or(RandomRow{}).seed);
  appendSentence(reading, skippedIn(lesson.reading));
  if (lesson.example && !keepsSecrets(lesson))
    appendSentence(reading, words::examplePoints[*lesson.example]);
  if (!rowFitsInLink(lesson))
    appendSentence(reading, say(words::rowNotLinked, grouped(longestLinkedRow)));
  return reading;
}

}  // namespace coinline
