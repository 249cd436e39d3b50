// Reads an option's value as a number, forgiving case and stray spaces. A bad value gives nothing.
#include <limits>

#include "base/characters.h"
#include "input/numeral.h"
#include "input/tokens.h"
#include "lesson/option.h"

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

std::optional<Value> wholeIn(std::string_view value, Value least, Value most, int shift = 0) {
  const Numeral numeral = readNumeral(tidy(value), shift);
  if (numeral.form != Numeral::Form::Whole) return std::nullopt;
  if (numeral.value < least || numeral.value > most) return std::nullopt;
  return numeral.value;
}

}  // namespace

std::optional<Value> readCount(std::string_view value) {
  return wholeIn(value, 1, static_cast<Value>(mostRandomItems));
}

std::optional<Value> readSeed(std::string_view value) {
  return wholeIn(value, 0, std::numeric_limits<std::uint32_t>::max());
}

std::optional<Value> readStep(std::string_view value) {
  return tidy(value) == "end" ? exactLimit : wholeIn(value, 0, exactLimit);
}

std::optional<Value> readSpeed(std::string_view value) {
  return wholeIn(value, slowestPercent, fastestPercent, 2);
}

std::optional<Value> readSwitch(std::string_view value) {
  const std::string word = tidy(value);
  for (const std::string_view on : {"", "1", "true", "on", "yes", "autoplay", "present", "peek"}) {
    if (word == on) return 1;
  }
  for (const std::string_view off : {"0", "false", "off", "no"}) {
    if (word == off) return 0;
  }
  return std::nullopt;
}

std::optional<Value> readParts(std::string_view value) {
  const std::string list = tidy(value);
  Parts parts{0};
  Tokens tokens(list);
  for (Token token = tokens.next(); token.kind != Kind::End; token = tokens.next()) {
    if (token.isBlank() || token.isSeparator()) continue;
    const auto part = readChoice(token.text, namesOf(partNames));
    if (!part) return std::nullopt;
    parts.bits |= Parts::bitOf(static_cast<Part>(*part));
  }
  return parts.bits == 0 ? std::nullopt : std::optional<Value>(parts.bits);
}

std::optional<Value> readChoice(std::string_view value, const Names& names) {
  const auto found = std::ranges::find(names, tidy(value));
  return found == names.end() ? std::nullopt : std::optional<Value>(found - names.begin());
}

std::optional<Value> readLocale(std::string_view value) {
  const auto found =
      std::ranges::find(locales(), tidy(value.substr(0, value.find_first_of("-_"))), &Locale::code);
  return found == locales().end() ? std::nullopt : std::optional<Value>(found - locales().begin());
}

}  // namespace coinline
