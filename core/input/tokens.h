// Splits text into words and marks, one at a time, so that a long row needs no list of them.
#pragma once

#include <cstdint>
#include <string_view>

namespace coinline {

enum class Kind : std::uint8_t {
  Word,
  Comma,
  Semicolon,
  Space,
  NoBreakSpace,
  Tab,
  LineEnd,
  Quote,
  Open,
  Close,
  Colon,
  Equals,
  End,
};

struct Token {
  Kind kind = Kind::End;
  std::string_view text{};
  char32_t first = 0;  ///< The first character, folded.

  /// Carries no meaning inside a line.
  bool isBlank() const {
    return kind == Kind::Space || kind == Kind::NoBreakSpace || kind == Kind::Tab ||
           kind == Kind::Quote;
  }
  bool isSeparator() const { return kind == Kind::Comma || kind == Kind::Semicolon; }
};

class Tokens {
 public:
  explicit Tokens(std::string_view text) : rest_(text) {}

  Token next();
  std::string_view rest() const { return rest_; }

 private:
  Token nextOfAnyKind();

  std::string_view rest_;
};

/// From the start of one part of a text to the end of a later one.
inline std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.begin(), last.end()};
}

}  // namespace coinline
