#include "problem_messages.h"

#include "export_words.h"
#include "map_words.h"
#include "match_words.h"
#include "option_messages.h"
#include "reader_words.h"
#include "say.h"

namespace coinline {
namespace {

std::string culprit(const Problem& problem) {
  if (problem.place.line == 0) return say(words::valueAt, problem.found);
  return say(words::tokenAt, problem.token, problem.place.line, problem.place.column);
}

Phrase phraseForSkipped(const Skipped& skipped) {
  const bool isOne = skipped.count == 1;
  switch (skipped.what) {
    case Skipped::What::Headings: return isOne ? words::skippedHeading : words::skippedHeadings;
    case Skipped::What::Label: return words::skippedLabel;
    case Skipped::What::Outside: return words::skippedOutside;
    case Skipped::What::BlankCells: return isOne ? words::skippedBlank : words::skippedBlanks;
    case Skipped::What::GameCount: return words::skippedGameCount;
    case Skipped::What::ClosingZero: break;
  }
  return words::skippedClosingZero;
}

std::string listOfSkipped(const Skipped& skipped) {
  std::vector<std::string> items;
  for (const auto& [quote, place] : skipped.shown) {
    const Phrase blank = place.column == 1 ? words::skippedLine : words::skippedInLine;
    items.push_back(quote.empty() ? say(blank, place.line, place.column)
                                  : say(words::skippedQuote, quote, place.line));
  }
  if (skipped.count > items.size())
    items.push_back(say(words::skippedOthers, grouped(skipped.count - items.size())));
  return allOf(items);
}

}  // namespace

std::string messageFor(const Problem& problem) {
  const std::string what = culprit(problem);
  switch (problem.cause) {
    case Cause::NoCoins: return say(words::noCoins);
    case Cause::NotAnArray: return say(words::notAnArray);
    case Cause::DetachedArray: return say(words::detachedArray);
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
    case Cause::SeveralGames: return say(words::severalGames, grouped(problem.found));
    case Cause::GamesOrCoins: return say(words::gamesOrCoins, what);
    case Cause::ThousandsMark: return say(words::thousandsMark, what);
    case Cause::DecimalComma: return say(words::decimalComma, what);
    case Cause::CountMismatch: return say(words::countMismatch, what, grouped(problem.found));
    case Cause::GameCountMismatch:
      return say(words::gameCountMismatch, what, grouped(problem.found));
    case Cause::CoinTooLarge: return say(words::coinTooLarge, what);
    case Cause::SumTooLarge: return say(words::sumTooLarge);
    case Cause::TextTooLong: return say(words::textTooLong);
    case Cause::TooManyCoins: return say(words::tooManyCoins, grouped(problem.limit));
    case Cause::TooManyGames: return say(words::tooManyGames, grouped(problem.limit));
    case Cause::TooManyForMethod:
    case Cause::BadOption:
    case Cause::StepPastEnd: return optionMessage(problem);
    case Cause::NotAMove: return say(words::notAMove, what);
    case Cause::SurplusMove: return say(words::surplusMove, what, problem.limit);
    case Cause::NoSuchCell: return say(words::noSuchCell, problem.token, problem.limit);
  }
  return {};
}

std::string skippedIn(const Reading& reading) {
  std::string text;
  for (const Skipped& each : reading.skipped)
    appendSentence(text, say(phraseForSkipped(each), listOfSkipped(each), grouped(each.count)));
  return text;
}

}  // namespace coinline
