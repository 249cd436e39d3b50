#include "messages.h"

#include <algorithm>

#include "method_view.h"
#include "mistakes.h"
#include "options.h"
#include "say.h"
#include "words.h"

namespace coinline {
namespace {

constexpr std::size_t roomForRow = 40;

std::string oneOf(std::span<const std::string_view> names) {
  std::string allButLast;
  for (const std::string_view name : names.first(names.size() - 1))
    allButLast += say(allButLast.empty() ? "{0}" : ", {0}", name);
  return say(words::takesOneOf, allButLast, names.back());
}

std::string whatOptionTakes(std::string_view name) {
  if (name == "random") return say(words::takesCount, grouped(mostRandomCoins));
  if (name == "seed") return say(words::takesSeed);
  if (name == "step") return say(words::takesStep);
  if (name == "speed") return say(words::takesSpeed);
  if (name == "theme") return say(words::takesTheme);
  if (name == "mode") return say(words::takesMode);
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

std::string_view phraseForReading(const Lesson& lesson) {
  if (lesson.drawn) return words::drewRandom;
  if (lesson.reading.inBrackets) return words::readInBrackets;
  return lesson.reading.afterCount ? words::readAfterCount : words::readPlain;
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
  }
  return {};
}

std::string errorIn(const Lesson& lesson) {
  std::string error;
  if (lesson.textProblem) {
    error = messageFor(*lesson.textProblem);
    if (lesson.textProblem->fromOption) error = say(words::badCoinsOption, error);
  } else if (const Trace& trace = *lesson.trace; !trace.canStep()) {
    error = say(words::tooLongToStep, viewOf(trace.method()).title, trace.method().mostCoinsToStep,
                grouped(trace.coins().size()));
    if (methodThatSteps(trace.coins().size()) == nullptr)
      appendSentence(error, say(words::nothingFits, gapMethod.mostCoinsToStep));
  }
  for (const Problem& problem : lesson.optionProblems) appendSentence(error, messageFor(problem));
  return error;
}

std::string readingOf(const Lesson& lesson) {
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
  if (lesson.example) appendSentence(reading, words::examplePoints[*lesson.example]);
  if (!rowFitsInLink(lesson))
    appendSentence(reading, say(words::rowNotLinked, grouped(longestLinkedRow)));
  return reading;
}

}  // namespace coinline
