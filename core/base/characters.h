// UTF-8 text one character at a time, with typographic and full-width forms folded to ASCII.
#pragma once

#include <optional>

#include "base/diagnostic.h"

namespace coinline {

struct Character {
  char32_t code;
  std::size_t bytes;
};

/// What `fold` makes of characters that have no ASCII twin.
inline constexpr char32_t invisible = 0x200B;
inline constexpr char32_t noBreakSpace = 0xA0;

/// The text must not be empty. A stray byte reads as U+FFFD.
Character firstCharacter(std::string_view text);

char32_t fold(char32_t code);

inline Character firstFolded(std::string_view text) {
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte < 0x80) return {byte, 1};
  const Character character = firstCharacter(text);
  return {fold(character.code), character.bytes};
}

inline bool isDigit(char32_t code) { return code >= '0' && code <= '9'; }

/// True for any script, so that a heading may be in any language.
bool isLetter(char32_t code);

/// Lowers ASCII letters only.
std::string lowerCase(std::string_view text);

/// The start of a user's text, on one line and short enough to quote in a message.
std::string excerpt(std::string_view text, std::size_t mostCharacters = 24);

/// The text with a minus sign for each long dash before a digit, or nothing if it has no such dash.
/// Every character keeps its offset.
std::optional<std::string> withDashesAsMinus(std::string_view text);

// `part` must lie inside `text`.
Place placeIn(std::string_view part, std::string_view text);
Diagnostic diagnosticAt(Cause cause, std::string_view part, std::string_view text);

}  // namespace coinline
