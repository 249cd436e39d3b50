// Fills in a phrase. std::format would add some 300 KB to the page.
#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "phrase.h"
#include "row.h"

namespace coinline {

struct Argument {
  std::string text;

  explicit Argument(std::string_view value) : text(value) {}
  template <std::integral Number>
  explicit Argument(Number value) : text(std::to_string(value)) {}
};

/// Replaces {0} to {9}. Arguments are never searched, so a user's text stays text.
std::string fillIn(std::string_view phrase, std::initializer_list<Argument> arguments);

template <class... Arguments>
std::string say(std::string_view phrase, const Arguments&... arguments) {
  return fillIn(phrase, {Argument(arguments)...});
}

/// Adds a sentence after a space, unless either side is empty or the text is Chinese.
void appendSentence(std::string& text, std::string_view sentence);
std::string joinSentences(std::initializer_list<std::string_view> sentences);

/// With a full stop, unless it is empty or has one.
std::string asSentence(std::string_view text);

/// "a, b and c", or with another phrase to join the last.
std::string allOf(const std::vector<std::string>& items);
std::string listOf(const std::vector<std::string>& items, Phrase lastJoint);

inline std::string_view truth(bool value) { return value ? "true" : "false"; }

/// A count for prose: 5,000.
std::string grouped(std::uint64_t count);

/// "3, 9, 1", or its ends around "…" when that would be longer than `room` characters.
std::string abridged(Coins coins, std::size_t room);

}  // namespace coinline
