#include "input/reader.h"

#include "base/characters.h"
#include "input/brackets.h"
#include "input/games.h"
#include "input/headings.h"

namespace coinline {
namespace {

using ReadRows = std::vector<ReadRow>;

bool firstCountsTheRest(const Numbers& numbers) {
  return std::cmp_equal(numbers.values.front(), numbers.values.size() - 1);
}

bool looksLikeJudgeInput(const Numbers& numbers) {
  if (numbers.onFirstLine > 1 || numbers.linesWithSeveral == 0) return false;
  return !numbers.isWrapped() || firstCountsTheRest(numbers);
}

bool startsWithCount(const Numbers& numbers, Input input) {
  return input == Input::Judge || (input == Input::Auto && looksLikeJudgeInput(numbers));
}

std::optional<Diagnostic> doubtfulMark(const Numbers& numbers, Marks::Context context,
                                       std::string_view text) {
  const auto doubt = numbers.marks.doubt(context);
  if (!doubt) return std::nullopt;
  return diagnosticAt(doubt->cause, doubt->text, text);
}

std::optional<Diagnostic> doubtfulLayout(const Numbers& numbers, const Body& body,
                                         std::string_view text) {
  if (numbers.lines > 1 && numbers.onFirstLine == 1 && firstCountsTheRest(numbers) &&
      (numbers.isColumn() || numbers.isWrapped())) {
    return diagnosticAt(Cause::CountOrCoin, numbers.first, text);
  }
  if (numbers.linesWithSeveral == 0 && !body.labelledNumber.empty() &&
      std::cmp_not_equal(readNumeral(body.labelledNumber).value, numbers.values.size())) {
    return diagnosticAt(Cause::HeadingOrCoin, body.labelledNumber, text);
  }
  if (numbers.linesWithSeveral > 1 && !numbers.isWrapped() && !looksLikeJudgeInput(numbers)) {
    return diagnosticAt(Cause::Grid, numbers.secondLineWithSeveral, text);
  }
  return std::nullopt;
}

/// Why the numbers are not one row, if they are not.
std::optional<Diagnostic> faultAsOneRow(const Numbers& numbers, const Body& body, Input input,
                                        std::string_view text) {
  if (input == Input::Auto) {
    if (auto doubt = doubtfulLayout(numbers, body, text)) return doubt;
  }
  const bool counted = startsWithCount(numbers, input);
  const bool countFits = counted && firstCountsTheRest(numbers);
  const Marks::Context context{.firstIsCount = countFits,
                               .linesWrap = counted || input == Input::List};
  if (auto doubt = doubtfulMark(numbers, context, text)) return doubt;
  if (!counted || countFits) return std::nullopt;
  Diagnostic mismatch = diagnosticAt(Cause::CountMismatch, numbers.first, text);
  mismatch.found = numbers.values.size() - 1;
  return mismatch;
}

Result<ReadRows> asOneRow(Numbers numbers, Reading how, SkipNotes notes) {
  if (how.afterCount) {
    // The count vouches that no coin is missing.
    numbers.values.erase(numbers.values.begin());
  } else {
    notes.note(Skipped::What::BlankCells,
               numbers.isColumn() ? numbers.blankLines : numbers.blankInLines);
  }
  how.skipped = notes.all();
  ReadRows rows;
  rows.push_back({std::move(numbers.values), std::move(how)});
  return withinLimits(std::move(rows));
}

Result<ReadRows> asGames(const JudgeFile& file, std::string_view part, SkipNotes notes) {
  if (file.games.size() > mostGames)
    return Diagnostic{.cause = Cause::TooManyGames, .limit = mostGames};
  // Around a single game, either could also be a coin under a wrong count.
  if (file.games.size() == 1) {
    const std::size_t afterGame = file.games.front().size() + (file.startsWithGameCount ? 2 : 1);
    if (file.startsWithGameCount) notes.note(Skipped::What::GameCount, {1, {numberAt(0, part)}});
    if (file.endsWithZero) notes.note(Skipped::What::ClosingZero, {1, {numberAt(afterGame, part)}});
  }
  ReadRows rows;
  rows.reserve(file.games.size());
  for (const Values game : file.games)
    rows.push_back({Row(game.begin(), game.end()), {.afterCount = true, .skipped = notes.all()}});
  return withinLimits(std::move(rows));
}

Result<ReadRows> readBracketed(std::string_view inside, std::string_view text) {
  auto numbers = readNumbers(inside, text);
  if (!numbers) return numbers.diagnostic();
  if (auto doubt = doubtfulMark(*numbers, {.linesWrap = true}, text)) return *doubt;
  SkipNotes notes(text);
  notes.noteAround(inside);
  return asOneRow(std::move(*numbers), {.inBrackets = true}, notes);
}

Result<ReadRows> readBare(std::string_view text, Input input) {
  const auto body = skipHeadings(text);
  if (!body) return body.diagnostic();
  auto numbers = readNumbers(body->text, text);
  if (!numbers) return numbers.diagnostic();
  SkipNotes notes(text);
  notes.noteBefore(body->text);

  // What reads as one row is one row, even if it could be split into games.
  const auto fault = faultAsOneRow(*numbers, *body, input, text);
  if (!fault) {
    const bool counted = startsWithCount(*numbers, input);
    return asOneRow(std::move(*numbers), {.afterCount = counted}, notes);
  }
  if (fault->cause != Cause::Grid && fault->cause != Cause::CountMismatch) return *fault;

  const auto file = splitIntoGames(*numbers, input, body->text, text);
  if (file && *file) {
    if (auto doubt = doubtfulMark(*numbers, {.linesWrap = true}, text)) return *doubt;
    return asGames(**file, body->text, notes);
  }
  if (file) return file->diagnostic();
  if (fault->cause == Cause::Grid && numbers->isGroupedColumn() && !body->namesColumns)
    return doubtfulMark(*numbers, {}, text).value_or(*fault);
  return *fault;
}

Result<ReadRows> readAsWritten(std::string_view text, Input input) {
  const auto bracketed = findBracketedRow(text);
  if (!bracketed) return bracketed.diagnostic();
  const std::optional<std::string_view> inside = *bracketed;
  return inside ? readBracketed(*inside, text) : readBare(text, input);
}

}  // namespace

Result<Input> inputNamed(std::string_view name) {
  if (name == "list") return Input::List;
  if (name == "judge") return Input::Judge;
  return Diagnostic{.cause = Cause::BadOption, .token = excerpt(name), .subject = "input"};
}

std::optional<Diagnostic> refusalOfText(std::string_view text) {
  if (text.size() > mostTextBytes) return Diagnostic{.cause = Cause::TextTooLong};
  // A workbook, say.
  if (text.find('\0') != std::string_view::npos) return Diagnostic{.cause = Cause::NotPlainText};
  return std::nullopt;
}

Diagnostic asTypedIn(std::string_view text, Diagnostic diagnostic) {
  diagnostic.token = excerpt(text.substr(diagnostic.place.offset, diagnostic.place.length));
  return diagnostic;
}

Result<std::vector<ReadRow>> readRows(std::string_view text, Input input) {
  if (auto refusal = refusalOfText(text)) return *refusal;
  auto rows = readAsWritten(text, input);
  // A long dash is punctuation, as in the heading "Prices 1990 —2000", unless the row needs a
  // minus.
  if (rows || rows.diagnostic().cause != Cause::NotANumber) return rows;
  const auto withMinus = withDashesAsMinus(text);
  if (!withMinus) return rows;
  rows = readAsWritten(*withMinus, input);
  if (rows) return rows;
  return asTypedIn(text, rows.diagnostic());
}

Result<ReadRow> readRow(std::string_view text, Input input) {
  return onlyRowOf(readRows(text, input));
}

Result<ReadRow> onlyRowOf(Result<ReadRows> rows) {
  if (!rows) return rows.diagnostic();
  if (rows->size() > 1) return Diagnostic{.cause = Cause::SeveralGames, .found = rows->size()};
  return std::move(rows->front());
}

Result<ReadRows> withinLimits(ReadRows rows) {
  std::size_t coins = 0;
  for (const ReadRow& row : rows) {
    coins += row.coins.size();
    if (row.coins.empty()) return Diagnostic{.cause = Cause::NoCoins};
    if (coins > mostItems) return Diagnostic{.cause = Cause::TooManyCoins, .limit = mostItems};
    if (!staysExact(row.coins)) return Diagnostic{.cause = Cause::SumTooLarge};
  }
  return rows;
}

}  // namespace coinline
