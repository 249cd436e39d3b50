#include "input/input_messages.h"

#include "base/format.h"
#include "base/phrase.h"
#include "base/sentences.h"

namespace coinline {
namespace {

Phrase phraseForSkipped(const Skipped& skipped) {
  const bool isOne = skipped.count == 1;
  switch (skipped.what) {
    case Skipped::What::Headings:
      return isOne ? tr("Skipped 1 heading line: {0}.") : tr("Skipped {1} heading lines: {0}.");
    case Skipped::What::Label: return tr("Skipped the label {0}.");
    case Skipped::What::Outside: return tr("Skipped numbers outside the brackets: {0}.");
    case Skipped::What::BlankCells:
      return isOne ? tr("Skipped 1 blank cell: {0}.") : tr("Skipped {1} blank cells: {0}.");
    case Skipped::What::GameCount: return tr("Took {0} for the count of games.");
    case Skipped::What::ClosingZero: break;
  }
  return tr("Took {0} for the end of the file.");
}

std::string listOfSkipped(const Skipped& skipped) {
  std::vector<std::string> items;
  for (const auto& [quote, place] : skipped.shown) {
    const Phrase blank =
        place.column == 1 ? tr("skipped|line {0}") : tr("character {1} of line {0}");
    items.push_back(quote.empty() ? format(blank, place.line, place.column)
                                  : format(tr("“{0}” at line {1}"), quote, place.line));
  }
  if (skipped.count > items.size())
    items.push_back(format(tr("skipped|{0} more"), grouped(skipped.count - items.size())));
  return allOf(items);
}

}  // namespace

std::string messageFor(const Diagnostic& diagnostic) {
  if (diagnostic.describe != nullptr) return diagnostic.describe(diagnostic);
  const std::string what = quotedWithPlace(diagnostic);
  switch (diagnostic.cause) {
    case Cause::NoCoins:
      return format(tr("There are no coins: give whole numbers, such as 1, 5, 2."));
    case Cause::NotAnArray:
      return format(tr("The coins must be an array or a typed array of numbers."));
    case Cause::DetachedArray:
      return format(
          tr("The typed array has lost its coins: its buffer was transferred or has shrunk."));
    case Cause::NotPlainText:
      return format(tr("This is not plain text: save it as CSV or text in UTF-8."));
    case Cause::NotText: return format(tr("The text to read must be a string."));
    case Cause::NotANumber: return format(tr("{0} is not a number."), what);
    case Cause::LabelWithoutColon:
      return format(tr("{0} is not a number; if it starts a label, end the label with a colon."),
                    what);
    case Cause::MissingNumber: return format(tr("{0} has no number before it."), what);
    case Cause::UnclosedBracket:
      return format(tr("{0} is never closed, so the row may be cut short."), what);
    case Cause::NotWhole: return format(tr("{0} is not a whole number."), what);
    case Cause::CountOrCoin:
      return format(tr("{0} could be the first coin or the count of the rest: read the input as a "
                       "list, or as a judge's."),
                    what);
    case Cause::HeadingOrCoin:
      return format(tr("{0} could be the first coin or part of a heading: move it to its own line, "
                       "or remove it."),
                    what);
    case Cause::IndexOrRow:
      return format(
          tr("{0} could be the row or an index before it: remove it, or the numbers after it."),
          what);
    case Cause::Grid:
      return format(tr("{0} starts a second line of several numbers, as in a grid: keep one line "
                       "or one column, or put brackets around a single row."),
                    what);
    case Cause::SeveralLists:
      return format(tr("{0} is a second list: keep only the one that is the row."), what);
    case Cause::SeveralGames:
      return format(tr("This text holds {0} games: choose one."), grouped(diagnostic.found));
    case Cause::GamesOrCoins:
      return format(tr("{0} could count the games or the coins of the first: write each game's "
                       "coins on one line."),
                    what);
    case Cause::ThousandsMark:
      return format(tr("{0} may hold a thousands mark: write numbers without one, and separate "
                       "them all alike."),
                    what);
    case Cause::DecimalComma:
      return format(
          tr("{0} may hold a decimal comma: use whole numbers, and separate them all alike."),
          what);
    case Cause::CountMismatch:
      return format(tr("{0} reads as the count of the coins, but the row after it has {1}."), what,
                    grouped(diagnostic.found));
    case Cause::GameCountMismatch:
      return format(tr("{0} reads as the count of the games, but the text after it has {1}."), what,
                    grouped(diagnostic.found));
    case Cause::CoinTooLarge:
      return format(tr("{0} is too large: absolute values must sum to less than 2^53 "
                       "(9,007,199,254,740,992)."),
                    what);
    case Cause::SumTooLarge:
      return format(
          tr("The coins are too large: absolute values must sum to less than 2^53 "
             "(9,007,199,254,740,992)."));
    case Cause::TextTooLong: return format(tr("The text is longer than the limit of 128 MiB."));
    case Cause::TooManyCoins:
      return format(tr("The text holds more than the limit of {0} coins."),
                    grouped(diagnostic.limit));
    case Cause::TooManyGames:
      return format(tr("The text holds more than the limit of {0} games."),
                    grouped(diagnostic.limit));
    case Cause::BadOption: return badOptionMessage(diagnostic, tr("list or judge"));
    // The reader gives none of these, and whatever does sets `describe`.
    case Cause::TooManyForMethod:
    case Cause::TooManyToExport:
    case Cause::StepPastEnd: break;
  }
  return {};
}

std::string skippedIn(const Reading& reading) {
  std::string text;
  for (const Skipped& each : reading.skipped)
    appendSentence(text, format(phraseForSkipped(each), listOfSkipped(each), grouped(each.count)));
  return text;
}

std::string quotedWithPlace(const Diagnostic& diagnostic) {
  if (diagnostic.place.line == 0) return format(tr("The value at index {0}"), diagnostic.found);
  return format(tr("“{0}” at line {1}, character {2}"), diagnostic.token, diagnostic.place.line,
                diagnostic.place.column);
}

std::string publicName(std::string_view name) {
  return format(Phrase(format("name|{0}", name).c_str()));
}

std::string badOptionMessage(const Diagnostic& diagnostic, std::string_view takes) {
  return format(tr("The option “{0}” takes {1}, not “{2}”."), publicName(diagnostic.subject), takes,
                diagnostic.token);
}

}  // namespace coinline
