// Builds text: fills in a phrase, and joins sentences and lists as the current language does.
// std::format would add some 300 KB to the page.
#pragma once

#include <concepts>
#include <functional>
#include <initializer_list>

#include "base/interval.h"
#include "base/notation.h"
#include "base/row.h"

namespace coinline {

/// It owns nothing, so that the many calls of `format` have nothing to clean up.
struct Argument {
  const char* text = nullptr;  ///< Null for a number.
  Value sizeOrNumber;

  explicit Argument(std::string_view value)
      : text(value.empty() ? "" : value.data()), sizeOrNumber(std::ssize(value)) {}
  template <std::integral Number>
  explicit Argument(Number value) : sizeOrNumber(static_cast<Value>(value)) {}
};

/// Replaces {0} to {9}. Arguments are never searched, so a user's text stays text.
std::string fillIn(std::string_view phrase, std::initializer_list<Argument> arguments);

/// An object, because a function of this name would lose to std::format when given a std::string.
inline constexpr auto format = [](std::string_view phrase, const auto&... arguments) {
  return fillIn(phrase, {Argument(arguments)...});
};

inline std::string_view truth(bool value) { return value ? "true" : "false"; }

/// A count for prose: 5,000.
std::string grouped(std::uint64_t count);

/// "3, 9, 1", or its ends around "…" when that would be longer than `room` characters.
std::string abridged(Values values, std::size_t room);

/// 25 is "0.25" and 200 is "2".
std::string hundredthsText(int hundredths);

/// Brackets keep "1 - -2" from being misread.
std::string operand(Value value);

/// What each item is called, as a menu or a message lists them.
template <class Items, class Namer = std::identity>
std::vector<std::string> namesOf(const Items& items, Namer nameOf = {}) {
  std::vector<std::string> names;
  names.reserve(std::size(items));
  for (const auto& item : items) names.emplace_back(std::string_view(std::invoke(nameOf, item)));
  return names;
}

/// Adds a sentence after a space, unless either side is empty or the text is Chinese.
void appendSentence(std::string& text, std::string_view sentence);

std::string joinSentences(std::initializer_list<std::string_view> sentences);

/// With a full stop, unless it is empty or has one.
std::string asSentence(std::string_view text);

/// "a, b and c", and "a, b or c".
std::string allOf(const std::vector<std::string>& items);
std::string oneOf(const std::vector<std::string>& items);

}  // namespace coinline
