// Why an input was refused. Problems are data: core/present puts them into words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace coinline {

enum class Cause : std::uint8_t {
  NoCoins,
  NotAnArray,
  DetachedArray,
  NotText,
  NotPlainText,
  NotANumber,
  LabelWithoutColon,
  MissingNumber,
  UnclosedBracket,
  NotWhole,
  CountOrCoin,
  HeadingOrCoin,
  IndexOrRow,
  Grid,
  SeveralLists,
  SeveralGames,
  GamesOrCoins,
  ThousandsMark,
  DecimalComma,
  CountMismatch,
  GameCountMismatch,
  CoinTooLarge,
  SumTooLarge,
  TextTooLong,
  TooManyCoins,
  TooManyGames,
  TooManyForMethod,
  TooManyToExport,
  BadOption,
  StepPastEnd,
  NotAMove,
  SurplusMove,
  NoSuchCell,
};

/// Counted from 1, in characters. Line 0 means that the problem has no place in a text.
struct Place {
  std::size_t line = 0;
  std::size_t column = 0;
  // The whole token, in bytes from the start of the text, so that the page can select it.
  std::size_t offset = 0;
  std::size_t length = 0;
};

struct Problem {
  Cause cause;
  std::string token{};  ///< What the user wrote, cut to a length that suits a message.
  Place place{};
  std::string subject{};  ///< The option or the method concerned.
  std::size_t found = 0;
  std::uint64_t limit = 0;
  bool fromOption = false;  ///< The text came from a link or an attribute.
};

/// The public error code: "empty", "not-a-number" and so on.
std::string_view codeOf(Cause cause);

/// A value or the problem that prevented it. Nothing throws: one abort would stop a whole page.
template <class Value>
class Result {
 public:
  Result(Value value) : content_(std::move(value)) {}
  Result(Problem problem) : content_(std::move(problem)) {}

  explicit operator bool() const { return content_.index() == 0; }
  Value& operator*() { return *std::get_if<Value>(&content_); }
  const Value& operator*() const { return *std::get_if<Value>(&content_); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }
  const Problem& problem() const { return *std::get_if<Problem>(&content_); }

 private:
  std::variant<Value, Problem> content_;
};

}  // namespace coinline
