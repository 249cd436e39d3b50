#include "messages.h"

#include <algorithm>

#include "draft.h"
#include "draft_story.h"
#include "map_words.h"
#include "match.h"
#include "match_words.h"
#include "method_view.h"
#include "mistakes.h"
#include "options.h"
#include "quiz_words.h"
#include "say.h"
#include "update.h"
#include "words.h"

namespace coinline {
namespace {

constexpr std::size_t roomForRow = 40;

std::string oneOf(std::span<const std::string_view> names) {
  return listOf(std::vector<std::string>(names.begin(), names.end()), words::takesOneOf);
}

std::string whatOptionTakes(std::string_view name) {
  if (name == "random") return say(words::takesCount, grouped(mostRandomCoins));
  if (name == "seed") return say(words::takesSeed);
  if (name == "step") return say(words::takesStep);
  if (name == "speed") return say(words::takesSpeed);
  if (name == "theme") return oneOf(themeNames);
  if (name == "mode") return oneOf(modeNames);
  if (name == "opponent") return oneOf(opponentNames);
  if (name == "side") return oneOf(seatNames);
  if (name == "lang") return oneOf(tongueNames);
  if (name == "input") return say(words::takesInput);
  if (name == "format") return say(words::takesFormat);
  if (name == "panels") return say(words::takesPanels, oneOf(partNames));
  if (name == "order") return oneOf(orderNames);
  if (name == "bug") return oneOf(mistakeNames);
  if (name == "code") return oneOf(languageNames);
  if (name != "method") return say(words::takesSwitch);
  std::vector<std::string_view> names(methods().size());
  std::ranges::transform(methods(), names.begin(), &Method::name);
  return oneOf(names);
}

std::string culprit(const Problem& problem) {
  if (problem.place.line == 0) return say(words::valueAt, problem.found);
  return say(words::tokenAt, problem.token, problem.place.line, problem.place.column);
}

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

std::string messageFor(const Problem& problem) {
  const std::string what = culprit(problem);
  switch (problem.cause) {
    case Cause::NoCoins: return say(words::noCoins);
    case Cause::NotAnArray: return say(words::notAnArray);
    case Cause::NotPlainText: return say(words::notPlainText);
    case Cause::TooManyToExport:
      return say(words::tooManyToExport, problem.subject, problem.limit, grouped(problem.found));
    case Cause::NotText: return say(words::notText);
    case Cause::NotANumber: return say(words::notANumber, what);
    case Cause::LabelWithoutColon: return say(words::labelWithoutColon, what);
    case Cause::MissingNumber: return say(words::missingNumber, what);
    case Cause::UnclosedBracket: return say(words::unclosedBracket, what);
    case Cause::NotWhole: return say(words::notWhole, what);
    case Cause::CountOrCoin: return say(words::countOrCoin, what);
    case Cause::HeadingOrCoin: return say(words::headingOrCoin, what);
    case Cause::IndexOrRow: return say(words::indexOrRow, what);
    case Cause::Grid: return say(words::grid, what);
    case Cause::SeveralLists: return say(words::severalLists, what);
    case Cause::ThousandsMark: return say(words::thousandsMark, what);
    case Cause::DecimalComma: return say(words::decimalComma, what);
    case Cause::CountMismatch: return say(words::countMismatch, what, grouped(problem.found));
    case Cause::CoinTooLarge: return say(words::coinTooLarge, what);
    case Cause::SumTooLarge: return say(words::sumTooLarge);
    case Cause::TextTooLong: return say(words::textTooLong);
    case Cause::TooManyCoins: return say(words::tooManyCoins, grouped(problem.limit));
    case Cause::TooManyForMethod:
      return say(words::tooManyForMethod, problem.subject, grouped(problem.limit),
                 grouped(problem.found));
    case Cause::BadOption:
      return say(words::badOption, problem.subject, whatOptionTakes(problem.subject),
                 problem.token);
    case Cause::StepPastEnd: return say(words::stepPastEnd, problem.token, problem.limit);
    case Cause::NotAMove: return say(words::notAMove, what);
    case Cause::SurplusMove: return say(words::surplusMove, what, problem.limit);
    case Cause::NoSuchCell: return say(words::noSuchCell, problem.token, problem.limit);
  }
  return {};
}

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
  if (const std::size_t headings = lesson.reading.headings; headings > 0) {
    appendSentence(reading,
                   say(headings == 1 ? words::skippedHeading : words::skippedHeadings, headings));
  }
  if (lesson.example && !keepsSecrets(lesson))
    appendSentence(reading, words::examplePoints[*lesson.example]);
  if (!rowFitsInLink(lesson))
    appendSentence(reading, say(words::rowNotLinked, grouped(longestLinkedRow)));
  return reading;
}

}  // namespace coinline
