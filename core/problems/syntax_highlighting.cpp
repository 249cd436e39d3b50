#include "problems/syntax_highlighting.h"

#include "base/characters.h"
#include "base/word_list.h"

namespace coinline {
namespace {

constexpr auto nowhere = std::string_view::npos;

constexpr std::string_view listingKeywords =
    "#include None and auto bool boolean class const def elif else export false for function if "
    "import in int is let long namespace new not null of or private public return static string "
    "this true using var void while";
constexpr std::string_view pseudocodeKeywords =
    "NIL and downto else elseif for if let not or return to while";
constexpr std::string_view pythonKeywords =
    "False None True and as assert async await break class continue def del elif else except "
    "finally for from global if import in int is lambda nonlocal not or pass raise return try "
    "while with yield";
/// Those of the languages with braces, beyond what the listings use.
constexpr std::string_view braceKeywords =
    "async await break case catch char constexpr continue default do double enum extends final "
    "finally float foreach implements inline instanceof interface nullptr package protected "
    "readonly sizeof struct switch template throw throws try typedef typename typeof undefined "
    "unsigned";
constexpr std::string_view directives =
    "#define #else #endif #endregion #if #ifdef #ifndef #include #pragma #region #undef";

/// The first byte, and the word that goes on from it.
std::string_view firstWord(std::string_view code) {
  std::size_t length = 1;
  while (length < code.size() && isInIdentifier(code[length])) ++length;
  return code.substr(0, length);
}

/// With its fraction, and with the apostrophes of 1'000'000.
std::string_view firstNumber(std::string_view code) {
  std::size_t length = firstWord(code).size();
  while (length + 1 < code.size() && isAmong(code[length], U".'") && isDigit(code[length + 1]))
    length += firstWord(code.substr(length)).size();
  return code.substr(0, length);
}

struct Delimiters {
  std::string_view opening;
  std::string_view closing;
  bool spansLines = true;
  bool hasEscapes = true;
};

std::string_view delimited(std::string_view code, const Delimiters& delimiters) {
  for (std::size_t at = delimiters.opening.size(); at < code.size(); ++at) {
    if (code.substr(at).starts_with(delimiters.closing))
      return code.substr(0, at + delimiters.closing.size());
    if (code[at] == '\n' && !delimiters.spansLines) return code.substr(0, at);
    if (code[at] == '\\' && delimiters.hasEscapes) ++at;
  }
  return code;
}

bool mayBe(std::optional<Language> language, Language wanted) {
  return language.value_or(wanted) == wanted;
}

/// Empty if the code starts with none.
std::string_view firstComment(std::string_view code, std::optional<Language> language) {
  const bool isPython = language == Language::Python;
  if (!isPython && code.starts_with("/*"))
    return delimited(code, {.opening = "/*", .closing = "*/", .hasEscapes = false});
  const bool hasHash =
      code.front() == '#' && (language ? isPython : !isListed(firstWord(code), directives));
  const bool hasSlashes = !isPython && code.starts_with("//");
  return code.substr(0, hasHash || hasSlashes ? code.find('\n') : 0);
}

/// Empty if the code starts with none.
std::string_view firstString(std::string_view code, std::optional<Language> language) {
  if (code.starts_with("R\"(") && mayBe(language, Language::Cpp))
    return delimited(code, {.opening = "R\"(", .closing = ")\"", .hasEscapes = false});
  if (code.starts_with("@\"") && mayBe(language, Language::CSharp))
    return delimited(code, {.opening = "@\"", .closing = "\"", .hasEscapes = false});
  if (code.front() == '`' && mayBe(language, Language::JavaScript))
    return delimited(code, {"`", "`"});
  if (code.front() != '"' && code.front() != '\'') return {};
  const bool isTriple = code.starts_with(R"(""")") || code.starts_with("'''");
  const std::string_view quotes = code.substr(0, isTriple ? 3 : 1);
  return delimited(code, {.opening = quotes, .closing = quotes, .spansLines = isTriple});
}

bool isSourceKeyword(std::string_view word, std::optional<Language> language) {
  if (word.size() < 2) return false;
  if (word.front() == '@') return true;
  if (language == Language::Python) return isListed(word, pythonKeywords);
  return isListed(word, listingKeywords) || isListed(word, braceKeywords) ||
         isListed(word, directives);
}

/// The token must follow the line's last in the same text.
void append(std::vector<CodeToken>& line, const CodeToken& token) {
  if (token.text.empty()) return;
  if (line.empty() || line.back().kind != token.kind) {
    line.push_back(token);
  } else {
    std::string_view& last = line.back().text;
    last = {last.data(), last.size() + token.text.size()};
  }
}

}  // namespace

bool isInIdentifier(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return byte >= 0x80 || isLetter(byte) || isDigit(byte) || byte == '_' || byte == '$';
}

bool isPseudocodeKeyword(std::string_view word) { return isListed(word, pseudocodeKeywords); }

CodeToken firstCodeToken(std::string_view code, std::optional<Language> language) {
  if (const auto comment = firstComment(code, language); !comment.empty())
    return {CodeKind::Comment, comment};
  if (const auto string = firstString(code, language); !string.empty())
    return {CodeKind::String, string};
  if (isDigit(code.front())) return {CodeKind::Number, firstNumber(code)};
  const bool isWord = isInIdentifier(code.front()) || code.front() == '#' || code.front() == '@';
  return {CodeKind::Plain, isWord ? firstWord(code) : code.substr(0, 1)};
}

std::vector<CodeToken> tokensOf(const CodeLine& line, Language language) {
  if (line.isProse) return {{CodeKind::Comment, line.text}};
  const std::string_view keywords =
      language == Language::Pseudo ? pseudocodeKeywords : listingKeywords;
  std::vector<CodeToken> tokens;
  for (std::string_view rest = line.text; !rest.empty();) {
    CodeToken token = firstCodeToken(rest, language);
    if (token.kind == CodeKind::Plain && isListed(token.text, keywords))
      token.kind = CodeKind::Keyword;
    append(tokens, token);
    rest.remove_prefix(token.text.size());
  }
  return tokens;
}

std::vector<std::vector<CodeToken>> tokensOfSource(std::string_view source,
                                                   std::optional<Language> language) {
  std::vector<std::vector<CodeToken>> lines(1);
  while (!source.empty()) {
    auto [kind, text] = firstCodeToken(source, language);
    source.remove_prefix(text.size());
    if (kind == CodeKind::Plain && isSourceKeyword(text, language)) kind = CodeKind::Keyword;
    while (text.find('\n') != nowhere) {
      append(lines.back(), {kind, takeUntil(text, '\n')});
      lines.emplace_back();
    }
    append(lines.back(), {kind, text});
  }
  return lines;
}

}  // namespace coinline
