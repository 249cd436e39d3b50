#include "input/numbers.h"

#include "base/characters.h"
#include "input/tokens.h"

namespace coinline {
namespace {

/// The coins, a count for each game, the count of games and a closing 0.
constexpr std::size_t mostNumbers = mostItems + mostGames + 2;

/// All that stands between two numbers.
struct Between {
  std::size_t tokens = 0;
  Kind last = Kind::End;
  bool hasComma = false;
  bool hasLineEnd = false;
  bool hasWall = false;  ///< A semicolon, a tab or a quote: never part of a number.
  bool lineEndedInSeparator = false;
  std::size_t cellEnds = 0;  ///< Line ends and tabs.
  std::size_t separators = 0;
  std::string_view secondSeparator{};

  void add(const Token& token) {
    ++tokens;
    last = token.kind;
    hasComma |= last == Kind::Comma;
    hasWall |= last == Kind::Semicolon || last == Kind::Tab || last == Kind::Quote;
    if (last == Kind::LineEnd || last == Kind::Tab) ++cellEnds;
    if (token.isSeparator() && ++separators == 2) secondSeparator = token.text;
    if (last == Kind::LineEnd && !hasLineEnd) {
      hasLineEnd = true;
      lineEndedInSeparator = separators > 0;
    }
  }

  /// Spreadsheets pad the ends of lines with separators, but inside a line two mean a hole.
  bool hasHole() const { return separators > 1 && !hasLineEnd; }

  Joint joint() const {
    if (hasLineEnd) return hasComma ? Joint::CommaAndLineEnd : Joint::LineEnd;
    if (hasWall) return Joint::Wall;
    if (hasComma) return tokens == 1 ? Joint::Comma : Joint::CommaAndSpace;
    if (tokens > 1) return Joint::Spaces;
    return last == Kind::Space ? Joint::Space : Joint::NoBreakSpace;
  }
};

/// `gap` stands before a number. Its first line end or tab only closes the cell before.
void noteBlankCells(Numbers& numbers, std::string_view gap, const Between& between) {
  const Kind cellEnd = between.hasLineEnd ? Kind::LineEnd : Kind::Tab;
  SomeParts& blanks = between.hasLineEnd ? numbers.blankLines : numbers.blankInLines;
  std::optional<std::string_view> cell;
  Tokens tokens(gap);
  for (Token token = tokens.next(); token.kind != Kind::End; token = tokens.next()) {
    if (token.kind != cellEnd) continue;
    if (cell) blanks.add(*cell);
    cell = tokens.rest().substr(0, 0);
  }
}

struct LineCounter {
  std::string_view start{};
  std::size_t onLine = 0;

  void add(Numbers& numbers, const Token& number, const Between& before) {
    const bool isFirst = numbers.lines == 0;
    if (isFirst) numbers.first = number.text;
    if (isFirst || before.hasLineEnd) {
      if (!isFirst && before.lineEndedInSeparator) ++numbers.linesEndingInSeparator;
      ++numbers.lines;
      *this = {.start = number.text};
    }
    ++onLine;
    if (numbers.lines == 1) numbers.onFirstLine = onLine;
    if (onLine != 2) return;
    if (++numbers.linesWithSeveral == 2) numbers.secondLineWithSeveral = start;
  }
};

std::optional<Cause> diagnosticFor(const Numeral& numeral) {
  switch (numeral.form) {
    case Numeral::Form::NotANumber: return Cause::NotANumber;
    case Numeral::Form::Fraction: return Cause::NotWhole;
    case Numeral::Form::TooLarge: return Cause::CoinTooLarge;
    case Numeral::Form::Whole: break;
  }
  // 2.000 is two in English and two thousand in German.
  if (couldLeadThousands(numeral) && numeral.digitsAfterPoint == 3) return Cause::ThousandsMark;
  return std::nullopt;
}

}  // namespace

Result<Numbers> readNumbers(std::string_view part, std::string_view text) {
  Numbers numbers;
  Between between;
  LineCounter lines;
  Tokens tokens(part);
  // Under a heading the top cell may be blank too, so the first gap takes in the heading's line
  // end.
  const std::string_view before(text.begin(), part.begin());
  const bool isUnderHeading = before.ends_with('\n') || before.ends_with('\r');
  auto gapStart = part.begin() - (isUnderHeading ? 1 : 0);
  for (Token token = tokens.next(); token.kind != Kind::End; token = tokens.next()) {
    if (token.isBlank() || token.isSeparator() || token.kind == Kind::LineEnd) {
      between.add(token);
      continue;
    }
    const bool isFirst = numbers.values.empty();
    if (!isFirst && between.hasHole()) {
      return diagnosticAt(Cause::MissingNumber, between.secondSeparator, text);
    }
    const Numeral numeral = readNumeral(token.text);
    if (const auto fault = diagnosticFor(numeral)) return diagnosticAt(*fault, token.text, text);
    if (numbers.values.size() == mostNumbers) {
      return Diagnostic{.cause = Cause::TooManyCoins, .limit = mostItems};
    }
    if (isFirst ? isUnderHeading && between.hasLineEnd : between.cellEnds > 1)
      noteBlankCells(numbers, {gapStart, token.text.begin()}, between);
    numbers.values.push_back(numeral.value);
    numbers.marks.add(isFirst ? Joint::None : between.joint(), numeral, token.text);

    lines.add(numbers, token, between);
    between = {};
    gapStart = token.text.end();
  }
  if (numbers.values.empty()) return Diagnostic{.cause = Cause::NoCoins};
  numbers.endsInSeparator = between.separators > 0;
  numbers.marks.finish();
  return numbers;
}

}  // namespace coinline
