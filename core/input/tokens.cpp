#include "input/tokens.h"

#include "base/characters.h"

namespace coinline {
namespace {

Kind kindOf(char32_t code) {
  switch (code) {
    case ',': return Kind::Comma;
    case ';': return Kind::Semicolon;
    case ' ': return Kind::Space;
    case noBreakSpace: return Kind::NoBreakSpace;
    case '\t': return Kind::Tab;
    case '\n':
    case '\r':
    case '\v':
    case '\f': return Kind::LineEnd;
    case '"':
    case '\'':
    case '`': return Kind::Quote;
    case '[':
    case '(':
    case '{': return Kind::Open;
    case ']':
    case ')':
    case '}': return Kind::Close;
    case ':': return Kind::Colon;
    case '=': return Kind::Equals;
    default: return Kind::Word;
  }
}

std::size_t wordLength(std::string_view text) {
  std::size_t length = 0;
  // Most words are all digits, which need no decoding.
  while (length < text.size() && isDigit(static_cast<unsigned char>(text[length]))) ++length;
  while (length < text.size()) {
    const auto [code, bytes] = firstFolded(text.substr(length));
    const Kind kind = kindOf(code);
    if (kind != Kind::Word) {
      // The quote in 1'000 must not split it into two coins.
      const std::string_view after = text.substr(length + bytes);
      if (kind != Kind::Quote || after.empty() || !isDigit(firstFolded(after).code)) break;
    }
    length += bytes;
  }
  return length;
}

}  // namespace

Token Tokens::next() {
  // Nearly all of a long row is plain numbers and a few marks, which need no decoding.
  std::size_t length = rest_.starts_with('-') ? 1 : 0;
  while (length < rest_.size() && isDigit(static_cast<unsigned char>(rest_[length]))) ++length;
  const char after = length < rest_.size() ? rest_[length] : '\0';
  const bool isPlain =
      after == ' ' || after == ',' || after == '\n' || (after == '\r' && length > 0);
  if (!isPlain) return nextOfAnyKind();
  const auto first = static_cast<unsigned char>(rest_.front());
  const Token token{kindOf(first), rest_.substr(0, length == 0 ? 1 : length), first};
  rest_.remove_prefix(token.text.size());
  return token;
}

Token Tokens::nextOfAnyKind() {
  while (!rest_.empty() && firstFolded(rest_).code == invisible) {
    rest_.remove_prefix(firstFolded(rest_).bytes);
  }
  if (rest_.empty()) return {.kind = Kind::End, .text = rest_};

  auto [first, length] = firstFolded(rest_);
  Kind kind = kindOf(first);
  if (kind == Kind::Word) {
    length = wordLength(rest_);
  } else if (first == '\r' && rest_.starts_with("\r\n")) {
    length = 2;
  } else if (first == '=' && (rest_.starts_with("==") || rest_.starts_with("=>"))) {
    kind = Kind::Word;  // A comparison or an arrow assigns nothing.
    length = 2;
  }
  const Token token{kind, rest_.substr(0, length), first};
  rest_.remove_prefix(length);
  return token;
}

}  // namespace coinline
