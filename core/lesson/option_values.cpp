#include "option_values.h"

#include <algorithm>
#include <limits>

#include "characters.h"
#include "mistakes.h"
#include "numeral.h"
#include "tokens.h"

namespace coinline {
namespace {

constexpr int slowestPercent = 10;
constexpr int fastestPercent = 1600;

/// Without the case and the stray spaces of a hand-written attribute.
std::string tidy(std::string_view value) {
  const std::size_t start = value.find_first_not_of(" \t\r\n");
  if (start == std::string_view::npos) return {};
  return lowerCase(value.substr(start, value.find_last_not_of(" \t\r\n") + 1 - start));
}

std::optional<Coin> wholeIn(std::string_view value, Coin least, Coin most, int shift = 0) {
  const Numeral numeral = readNumeral(tidy(value), shift);
  if (numeral.form != Numeral::Form::Whole) return std::nullopt;
  if (numeral.value < least || numeral.value > most) return std::nullopt;
  return numeral.value;
}

template <class Choice, const auto& Names>
std::optional<Choice> readChoice(std::string_view value) {
  const auto found = std::ranges::find(Names, tidy(value));
  if (found == Names.end()) return std::nullopt;
  return static_cast<Choice>(found - Names.begin());
}

}  // namespace

std::optional<Coin> readCount(std::string_view value) {
  return wholeIn(value, 1, static_cast<Coin>(mostRandomCoins));
}

std::optional<Coin> readSeed(std::string_view value) {
  return wholeIn(value, 0, std::numeric_limits<std::uint32_t>::max());
}

std::optional<Coin> readStep(std::string_view value) {
  return tidy(value) == "end" ? exactLimit : wholeIn(value, 0, exactLimit);
}

std::optional<Coin> readSpeed(std::string_view value) {
  return wholeIn(value, slowestPercent, fastestPercent, 2);
}

std::optional<bool> readSwitch(std::string_view value) {
  const std::string word = tidy(value);
  for (const std::string_view on : {"", "1", "true", "on", "yes", "autoplay", "present", "peek"}) {
    if (word == on) return true;
  }
  for (const std::string_view off : {"0", "false", "off", "no"}) {
    if (word == off) return false;
  }
  return std::nullopt;
}

std::optional<Theme> readTheme(std::string_view value) {
  return readChoice<Theme, themeNames>(value);
}
std::optional<Order> readOrder(std::string_view value) {
  return readChoice<Order, orderNames>(value);
}
std::optional<Language> readLanguage(std::string_view value) {
  return readChoice<Language, languageNames>(value);
}

std::optional<Mistake> readMistake(std::string_view value) {
  return tidy(value).empty() ? Mistake::None : readChoice<Mistake, mistakeNames>(value);
}

std::optional<Parts> readParts(std::string_view value) {
  const std::string list = tidy(value);
  Parts parts{0};
  Tokens tokens(list);
  for (Token token = tokens.next(); token.kind != Kind::End; token = tokens.next()) {
    if (token.isBlank() || token.isSeparator()) continue;
    const auto part = readChoice<Part, partNames>(token.text);
    if (!part) return std::nullopt;
    parts.bits |= Parts::bitOf(*part);
  }
  return parts.bits == 0 ? std::nullopt : std::optional(parts);
}

std::optional<const Method*> readMethod(std::string_view value) {
  const auto method = methodNamed(tidy(value));
  return method ? std::optional(*method) : std::nullopt;
}

std::optional<Panel> readTab(std::string_view value) { return readChoice<Panel, tabNames>(value); }
std::optional<Mode> readMode(std::string_view value) { return readChoice<Mode, modeNames>(value); }
std::optional<Opponent> readOpponent(std::string_view value) {
  return readChoice<Opponent, opponentNames>(value);
}
std::optional<Seat> readSeat(std::string_view value) { return readChoice<Seat, seatNames>(value); }

std::optional<Tongue> readTongue(std::string_view value) {
  return readChoice<Tongue, tongueNames>(value.substr(0, value.find_first_of("-_")));
}

}  // namespace coinline
