#include "base/diagnostic.h"

namespace coinline {

std::string_view codeOf(Cause cause) {
  switch (cause) {
    case Cause::NoCoins: return "empty";
    case Cause::NotAnArray:
    case Cause::DetachedArray:
    case Cause::NotText:
    case Cause::NotPlainText:
    case Cause::NotANumber:
    case Cause::LabelWithoutColon:
    case Cause::MissingNumber:
    case Cause::UnclosedBracket: return "not-a-number";
    case Cause::NotWhole: return "not-whole";
    case Cause::CountOrCoin:
    case Cause::HeadingOrCoin:
    case Cause::IndexOrRow:
    case Cause::Grid:
    case Cause::SeveralLists:
    case Cause::SeveralGames:
    case Cause::GamesOrCoins:
    case Cause::ThousandsMark:
    case Cause::DecimalComma: return "ambiguous";
    case Cause::CountMismatch:
    case Cause::GameCountMismatch: return "count-mismatch";
    case Cause::CoinTooLarge:
    case Cause::SumTooLarge:
    case Cause::TextTooLong: return "too-large";
    case Cause::TooManyCoins:
    case Cause::TooManyGames:
    case Cause::TooManyToExport:
    case Cause::TooManyForMethod: return "too-many";
    case Cause::BadOption:

    case Cause::StepPastEnd: return "bad-option";
  }
  return {};
}

}  // namespace coinline
