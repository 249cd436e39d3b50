// Splits code into the parts that are coloured: a line of a listing, or whatever a student pastes.
#pragma once

#include "problems/listing.h"

namespace coinline {

enum class CodeKind : std::uint8_t { Plain, Keyword, Number, Comment, String };

struct CodeToken {
  CodeKind kind;
  std::string_view text;

  bool operator==(const CodeToken&) const = default;
};

/// Together they are the whole of the line, which they refer to.
std::vector<CodeToken> tokensOf(const CodeLine& line, Language language);

/// For each line, the tokens that together are the whole of it but for its "\n". They refer to the
/// source. If the language is unknown, the comments and strings of all of ours count.
std::vector<std::vector<CodeToken>> tokensOfSource(std::string_view source,
                                                   std::optional<Language> language);

/// A whole comment, string, number or word, or else one byte. A word is Plain, keyword or not. What
/// is never closed ends with its line, or with the code if it may span lines. The code must not be
/// empty.
CodeToken firstCodeToken(std::string_view code, std::optional<Language> language);

bool isPseudocodeKeyword(std::string_view word);

/// True for each byte of a character outside ASCII.
bool isInIdentifier(char letter);

}  // namespace coinline
