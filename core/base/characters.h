// UTF-8 text: its characters, typographic and full-width forms folded to ASCII, and line breaks.
#pragma once

#include <algorithm>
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

/// In code points. A stray byte counts as one.
std::size_t characterCount(std::string_view text);

/// The start of the text, with at most so many code points.
std::string_view firstCharacters(std::string_view text, std::size_t most);

/// The code must be a character's.
void appendUtf8(std::string& text, char32_t code);

/// The first grapheme cluster: a letter with its marks, or a whole emoji. The text must not be
/// empty.
std::string_view firstCluster(std::string_view text);

char32_t fold(char32_t code);

inline Character firstFolded(std::string_view text) {
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte < 0x80) return {byte, 1};
  const Character character = firstCharacter(text);
  return {fold(character.code), character.bytes};
}

inline bool isAmong(char32_t code, std::u32string_view choices) {
  return choices.find(code) != std::u32string_view::npos;
}
inline bool within(char32_t code, char32_t first, char32_t last) {
  return code >= first && code <= last;
}
inline bool isDigit(char32_t code) { return code >= '0' && code <= '9'; }

/// True for any script, so that a heading may be in any language.
bool isLetter(char32_t code);

inline bool isBlank(std::string_view text) {
  return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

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
Diagnostic badOption(std::string_view name, std::string_view value, Describer describe = nullptr);

/// Removes and returns what comes before the first separator, or everything.
inline std::string_view takeUntil(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), part.size() + 1));
  return part;
}

// Where a line may end, and how wide text is in a monospaced face.

/// The start of the text up to the first place where a line may end, with any spaces after it.
std::string_view firstPiece(std::string_view text);

/// Whether the text ends in a Chinese character or mark, after which no space is written.
bool endsWide(std::string_view text);

/// Erring on the wide side for Chinese, emoji and syllables, which count as two.
std::size_t columnsOf(std::string_view text);

/// The start of the text that fits in so many columns, with any spaces after it. A piece longer
/// than a whole line is broken between any two clusters.
std::string_view firstLine(std::string_view text, std::size_t columns);

}  // namespace coinline
