#include "base/characters.h"

#include <array>
#include <bit>
#include <cassert>

namespace coinline {
namespace {

constexpr char32_t replacement = 0xFFFD;

Place placeAfter(std::string_view before) {
  Place place{.line = 1, .column = 1};
  char32_t previous = 0;
  while (!before.empty()) {
    const auto [code, bytes] = firstFolded(before);
    before.remove_prefix(bytes);
    if (code == '\r' || (code == '\n' && previous != '\r')) {
      place = {.line = place.line + 1, .column = 1};
    } else if (code != '\n' && code != invisible) {
      ++place.column;
    }
    previous = code;
  }
  return place;
}

}  // namespace

Character firstCharacter(std::string_view text) {
  assert(!text.empty());
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t bytes = std::countl_one(lead);
  if (bytes == 0) return {lead, 1};
  if (bytes == 1 || bytes > 4 || bytes > text.size()) return {replacement, 1};
  char32_t code = lead & (0x7FU >> bytes);
  for (const char follower : text.substr(1, bytes - 1)) {
    if ((follower & 0xC0) != 0x80) return {replacement, 1};
    code = code << 6 | (follower & 0x3F);
  }
  // Overlong forms and surrogates are no characters: a message could not quote them.
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  const bool isValid = within(code, least[bytes], 0x10FFFF) && !within(code, 0xD800, 0xDFFF);
  return isValid ? Character{code, bytes} : Character{replacement, 1};
}

std::size_t characterCount(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(firstCharacter(text).bytes);
  return count;
}

std::string_view firstCharacters(std::string_view text, std::size_t most) {
  std::size_t bytes = 0;
  for (; most > 0 && bytes < text.size(); --most) bytes += firstCharacter(text.substr(bytes)).bytes;
  return text.substr(0, bytes);
}

void appendUtf8(std::string& text, char32_t code) {
  constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
  int followers = 0;
  for (const char32_t least : {0x80, 0x800, 0x10000}) followers += code >= least ? 1 : 0;
  text += static_cast<char>(leads[followers] | code >> 6 * followers);
  while (followers-- > 0) text += static_cast<char>(0x80 | (code >> 6 * followers & 0x3F));
}

char32_t fold(char32_t code) {
  if (within(code, U'！', U'～')) return code - U'！' + '!';
  if (isAmong(code, U"\u00A0\u2007\u2009\u202F")) return noBreakSpace;
  if (within(code, 0x2000, 0x200A) || isAmong(code, U"\u205F\u3000")) return ' ';
  if (isAmong(code, U"\u0085\u2028\u2029")) return '\n';
  const bool setsDirection = within(code, 0x202A, 0x202E) || within(code, 0x2066, 0x2069);
  if (setsDirection || within(code, 0x200B, 0x200F) || isAmong(code, U"\u00AD\u2060\uFEFF"))
    return invisible;
  if (isAmong(code, U"−–‐‑‒﹣")) return '-';
  if (isAmong(code, U"、､﹐")) return ',';
  if (isAmong(code, U"“”„‘’«»「」")) return '"';
  if (code == U'【') return '[';
  if (code == U'】') return ']';
  return code == U'。' ? '.' : code;
}

bool isLetter(char32_t code) {
  if (code < 0xC0) return within(code | 0x20, 'a', 'z');
  const bool isSymbol = within(code, 0x2000, 0x303F) || isAmong(code, U"×÷") || code >= 0xE000;
  // Digits of other scripts are not read, but they must not pass for a heading and be skipped.
  const bool isOtherDigit = within(code, 0x660, 0x669) || within(code, 0x6F0, 0x6F9) ||
                            within(code, 0x966, 0x96F) || within(code, 0x9E6, 0x9EF);
  return !isSymbol && !isOtherDigit;
}

std::string lowerCase(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lowered;
}

std::string excerpt(std::string_view text, std::size_t mostCharacters) {
  std::string shown;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == mostCharacters) return shown + "…";
    const auto [code, bytes] = firstFolded(text);
    if (isAmong(code, U"\t\r\n")) {
      shown += ' ';
    } else if (code < ' ' || within(code, 0x7F, 0x9F) || code == replacement) {
      shown += "\uFFFD";
    } else if (code != invisible) {
      shown += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return shown;
}

std::optional<std::string> withDashesAsMinus(std::string_view text) {
  constexpr std::string_view minus = "−";  // Three bytes, like each of the dashes.
  std::optional<std::string> changed;
  for (const std::string_view dash : {"—", "―", "﹘", "➖"}) {
    for (auto at = text.find(dash); at != std::string_view::npos; at = text.find(dash, at + 1)) {
      const std::string_view after = text.substr(at + dash.size());
      if (after.empty() || !isDigit(firstFolded(after).code)) continue;
      if (!changed) changed.emplace(text);
      changed->replace(at, dash.size(), minus);
    }
  }
  return changed;
}

Place placeIn(std::string_view part, std::string_view text) {
  const std::size_t offset = part.data() - text.data();
  assert(offset + part.size() <= text.size());
  Place place = placeAfter(text.substr(0, offset));
  place.offset = offset;
  place.length = part.size();
  return place;
}

Diagnostic diagnosticAt(Cause cause, std::string_view part, std::string_view text) {
  return {.cause = cause, .token = excerpt(part), .place = placeIn(part, text)};
}

Diagnostic badOption(std::string_view name, std::string_view value, Describer describe) {
  return {.cause = Cause::BadOption,
          .token = excerpt(value),
          .subject = std::string(name),
          .describe = describe};
}

}  // namespace coinline
