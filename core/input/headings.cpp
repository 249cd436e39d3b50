#include "input/headings.h"

#include <array>

#include "base/characters.h"
#include "input/numeral.h"
#include "input/tokens.h"

namespace coinline {
namespace {

/// What programs and spreadsheets write for a missing number. Taken for a heading, it would vanish.
bool standsForNumber(std::string_view word) {
  constexpr auto spellings = std::to_array<std::string_view>(
      {"nan", "inf", "infinity", "na", "n/a", "null", "none", "undefined", "#n/a"});
  const bool isSpreadsheetError =
      word.size() > 2 && word.starts_with('#') && (word.ends_with('!') || word.ends_with('?'));
  return isSpreadsheetError || std::ranges::find(spellings, lowerCase(word)) != spellings.end();
}

/// A line, read as far as its end or its first run of numbers.
struct Line {
  Token first{};
  bool hasRun = false;
  bool hasCells = false;
  std::optional<std::string_view> afterLabel{};  ///< All the text after the last ":" or "=".
  std::string_view labelledNumber{};
  int labelledNumbers = 0;

  bool startsLikeHeading() const {
    return (first.first == '#' || isLetter(first.first)) && !standsForNumber(first.text);
  }
};

Line readLine(Tokens& tokens) {
  Line line;
  bool afterNumber = false;
  bool afterLabel = false;
  bool afterCell = false;
  for (Token token = tokens.next(); token.kind != Kind::End && token.kind != Kind::LineEnd;
       token = tokens.next()) {
    afterCell |= token.isSeparator() && line.first.kind != Kind::End;
    if (token.isBlank() || token.isSeparator()) continue;
    line.hasCells = afterCell;
    if (line.first.kind == Kind::End) line.first = token;
    const bool isNumber = readNumeral(token.text).isNumber();
    line.hasRun = isNumber && afterNumber;
    if (line.hasRun) break;
    line.labelledNumber = isNumber && afterLabel ? token.text : std::string_view{};
    if (isNumber && afterLabel) ++line.labelledNumbers;
    const bool inTimeOfDay = afterNumber && Tokens(tokens).next().kind == Kind::Word;
    afterLabel = token.kind == Kind::Equals || (token.kind == Kind::Colon && !inTimeOfDay);
    if (afterLabel) line.afterLabel = tokens.rest();
    afterNumber = isNumber;
  }
  return line;
}

}  // namespace

Result<Body> skipHeadings(std::string_view text) {
  Body body{.text = text};
  std::size_t headings = 0;
  Line heading;
  for (Tokens tokens(text); !tokens.rest().empty();) {
    const Line line = readLine(tokens);
    if (line.first.kind == Kind::End) continue;
    if (!line.startsLikeHeading()) return body;
    if (line.hasRun) {
      if (!line.afterLabel) return diagnosticAt(Cause::LabelWithoutColon, line.first.text, text);
      return Body{.text = *line.afterLabel};
    }
    ++headings;
    body = {tokens.rest(), line.hasCells, line.labelledNumber};
    heading = line;
  }

  if (headings == 0) return Diagnostic{.cause = Cause::NoCoins};
  if (headings == 1 && heading.labelledNumbers <= 1 && heading.afterLabel)
    return Body{.text = *heading.afterLabel};
  return diagnosticAt(Cause::NotANumber, heading.first.text, text);
}

}  // namespace coinline
