#include "check/printed_table_tokens.h"

#include "base/characters.h"
#include "base/format.h"
#include "input/numeral.h"

namespace coinline {
namespace {

using Kind = TableToken::Kind;

constexpr std::string_view separators = " \t\n,;|\"'`";
constexpr std::string_view namedValues =
    " none null nil undefined nan n/a inf infinity ∞ int_max int_min true false ";

bool isSeparator(char letter) { return separators.find(letter) != std::string_view::npos; }

/// The text must not be empty, or start with a separator.
std::string_view firstTokenText(std::string_view text) {
  if (text.starts_with("=>") || text.starts_with("->")) return text.substr(0, 2);
  constexpr std::u32string_view marks = U"[]{}():=";
  if (isAmong(text.front(), marks)) return text.substr(0, 1);
  std::size_t length = 1;
  while (length < text.size() && !isSeparator(text[length]) && !isAmong(text[length], marks) &&
         !text.substr(length).starts_with("->"))
    ++length;
  return text.substr(0, length);
}

Kind kindOfText(std::string_view text) {
  if (isAmong(text.front(), U"[{(")) return Kind::Open;
  if (isAmong(text.front(), U"]})")) return Kind::Close;
  if (isAmong(text.front(), U":=") || text == "->") return Kind::Sign;
  const bool isMark = text.size() == 1 && isAmong(text.front(), U".*?#/xX");
  if (isMark || text == "·" || text.find_first_not_of("-_") == std::string_view::npos)
    return Kind::Blank;
  if (isAmong(text.front(), U"+-")) text.remove_prefix(1);
  const bool isNamed = namedValues.find(format(" {0} ", lowerCase(text))) != std::string_view::npos;
  return isNamed ? Kind::Named : Kind::Word;
}

TableToken tokenOf(std::string_view text, int line) {
  // NumPy prints 3.0 as "3.", and JavaScript prints a BigInt as "3n".
  const bool hasSuffix = text.ends_with('.') || text.ends_with('n');
  const Numeral numeral = readNumeral(text.substr(0, text.size() - (hasSuffix ? 1 : 0)));
  if (!numeral.isNumber()) return {kindOfText(text), text, line};
  if (numeral.form != Numeral::Form::Whole) return {Kind::Number, text, line};
  return {Kind::Number, text, line, numeral.value};
}

}  // namespace

std::string foldedTable(std::string_view text) {
  std::string folded;
  while (!text.empty()) {
    if (text.starts_with("\r\n")) text.remove_prefix(1);
    auto [code, bytes] = firstFolded(text);
    text.remove_prefix(bytes);
    const bool drawsBox = within(code, 0x2500, 0x257F);
    if (drawsBox || code == noBreakSpace) code = ' ';
    if (code == '\r') code = '\n';
    if (code == U'—') code = '-';
    if (code != invisible) appendUtf8(folded, code);
  }
  return folded;
}

std::vector<TableToken> tokensOfTable(std::string_view folded) {
  std::vector<TableToken> tokens;
  for (int line = 1; !folded.empty(); ++line) {
    std::string_view rest = takeUntil(folded, '\n');
    const bool isBorder =
        rest.find_first_not_of(" \t-+=|:") == std::string_view::npos &&
        (rest.find("---") != std::string_view::npos || rest.find("|-") != std::string_view::npos ||
         rest.find_first_of("+=:") != std::string_view::npos);
    while (!isBorder && !rest.empty()) {
      if (isSeparator(rest.front())) {
        rest.remove_prefix(1);
        continue;
      }
      tokens.push_back(tokenOf(firstTokenText(rest), line));
      rest.remove_prefix(tokens.back().text.size());
    }
  }
  return tokens;
}

TableTokens takeLine(TableTokens& tokens) {
  std::size_t length = 1;
  while (length < tokens.size() && tokens[length].line == tokens.front().line) ++length;
  const TableTokens line = tokens.first(length);
  tokens = tokens.subspan(length);
  return line;
}

}  // namespace coinline
