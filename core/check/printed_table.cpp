#include "check/printed_table.h"

#include <utility>

#include "base/characters.h"
#include "base/format.h"
#include "check/printed_table_rows.h"
#include "check/source.h"

namespace coinline {
namespace {

using Kind = TableToken::Kind;

/// A table may have a spare row and column at each end.
constexpr Value mostPadding = 2;

struct Entry {
  Key key;
  TableToken token;
};

struct PrintedEntries {
  std::vector<Entry> entries{};
  std::string refusal{};
};

/// An empty interval may end at -1, but no index is lower.
bool isKey(const Key& key) { return std::ranges::min(key) >= -1; }

/// Adds the index, or both of "0-1" and "0_1". False if the token is neither.
bool appendIndices(Key& key, const TableToken& token) {
  if (token.value) key.push_back(*token.value);
  if (token.kind != Kind::Word || !isDigit(token.text.front())) return token.value.has_value();
  key.push_back(0);
  for (const char letter : token.text.substr(0, 9)) {
    if (isDigit(letter)) {
      key.back() = key.back() * 10 + (letter - '0');
    } else {
      key.push_back(0);
    }
  }
  return true;
}

/// Adds those of one line. False if it also has numbers that are neither an index nor a value.
bool appendEntriesWithKeys(std::vector<Entry>& entries, TableTokens line) {
  const std::size_t before = entries.size();
  Key key;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const TableToken& token = line[at];
    if (token.text == "{") key.clear();
    if (appendIndices(key, token) || token.kind != Kind::Sign || at + 1 == line.size()) continue;
    if (!line[at + 1].isEntry()) {
      if (key.empty()) continue;
      return false;
    }
    const TableToken& value = line[++at];
    if (key.empty()) continue;
    if (!isKey(key) || (!entries.empty() && key.size() != entries.front().key.size())) return false;
    entries.push_back({std::exchange(key, {}), value});
  }
  return key.empty() || entries.size() == before;
}

/// Those of "dp[0][1] = 4" and "{(0, 1): 4}". None if the table is printed in another way.
std::vector<Entry> entriesWithKeys(TableTokens tokens) {
  std::vector<Entry> entries;
  while (!tokens.empty()) {
    if (!appendEntriesWithKeys(entries, takeLine(tokens))) return {};
  }
  return entries;
}

/// As "dp[0][1] = 4" and "sum[0][1] = 12" do.
bool namesTwoTables(TableTokens tokens) {
  std::string_view name;
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    const std::string_view bracket = tokens[at + 1].text;
    const bool isIndexed = tokens[at].kind == Kind::Word && (bracket == "[" || bracket == "(") &&
                           tokens[at + 2].kind == Kind::Number;
    if (!isIndexed) continue;
    if (!name.empty() && name != tokens[at].text) return true;
    name = tokens[at].text;
  }
  return false;
}

/// How much the entries look like base cases: the input, or one value throughout.
int likenessToBaseCases(TableTokens entries, Values row) {
  if (hasValues(entries, row)) return 2;
  const auto isLikeFirst = [&](const TableToken& entry) { return entry.text == entries[0].text; };
  return std::ranges::all_of(entries, isLikeFirst) ? 1 : 0;
}

/// Rows of one length, or a triangle.
PrintedEntries entriesOfRows(std::span<const PrintedRow> rows, Values row, bool isLine) {
  if (rows.empty()) return {};
  const Value width = std::ssize(rows.front());
  const Value growth = rows.size() > 1 ? std::clamp<Value>(std::ssize(rows[1]) - width, -1, 1) : 0;
  // A triangle may have a line for each length of interval, and then starts with the base cases.
  const bool isByLength = growth < 0 && likenessToBaseCases(rows.front(), row) >
                                            likenessToBaseCases(firstColumnOf(rows), row);
  PrintedEntries found;
  for (Value down = 0; down < std::ssize(rows); ++down) {
    const PrintedRow& printed = rows[down];
    const Value expected = width + growth * down;
    if (std::ssize(printed) != expected)
      return {.refusal = format(tr("The rows make neither a square nor a triangle: the one at line "
                                   "{0} has a length of {1}, not {2}."),
                                printed.front().line, printed.size(), expected)};
    for (Value across = 0; across < expected; ++across) {
      Key key{isByLength ? across : down, growth < 0 ? down + across : across};
      if (isLine && rows.size() == 1) key = {across};
      if (isLine && width == 1 && growth == 0) key = {down};
      found.entries.push_back({std::move(key), printed[across]});
    }
  }
  return found;
}

/// One more than the greatest index.
Value extentOf(std::span<const Entry> entries, std::size_t axis) {
  Value extent = 0;
  for (const Entry& entry : entries) extent = std::max(extent, entry.key[axis] + 1);
  return extent;
}

/// Whether the row holds only what tables are filled with at first.
bool isPadding(std::span<const Entry> entries, Value index) {
  return std::ranges::all_of(entries, [&](const Entry& entry) {
    const Value value = entry.token.value.value_or(0);
    return entry.key.front() != index || value == 0 || value == -1 ||
           std::abs(value) >= 999'999'999;
  });
}

/// The keys must have two indices.
std::optional<Row> otherRowOnDiagonal(std::span<const Entry> entries, Values row) {
  const Value size = extentOf(entries, 0);
  if (size != extentOf(entries, 1) || size > std::ssize(entries) + mostPadding) return std::nullopt;
  std::vector<std::optional<Value>> diagonal(size);
  for (const auto& [key, token] : entries) {
    if (key[0] == key[1] && key[0] >= 0) diagonal[key[0]] = token.value;
  }
  if (!std::ranges::search(diagonal, row).empty()) return std::nullopt;
  Row coins;
  const Value end = size - (isPadding(entries, size - 1) ? 1 : 0);
  for (Value at = isPadding(entries, 0) ? 1 : 0; at < end; ++at) {
    const std::optional<Value> coin = diagonal[at];
    if (!coin) return std::nullopt;
    coins.push_back(*coin);
  }
  const bool isFilled = std::ranges::any_of(coins, [](Value coin) { return coin > 0; });
  return isFilled && staysExact(coins) ? std::optional(coins) : std::nullopt;
}

/// Empty if the table can be one for the row.
std::string refusalOfSize(std::span<const Entry> entries, const Problem& problem, Values row) {
  const Value count = itemCount(problem.input.kind, row);
  const auto fits = [&](Value size) {
    return size >= count && size <= std::ssize(row) + mostPadding;
  };
  // A memo need not hold the base cases, and then lacks the last row.
  const bool lacksDiagonal = std::ranges::all_of(
      entries, [](const Entry& entry) { return entry.key.front() < entry.key.back(); });
  const Value height = extentOf(entries, 0) + (lacksDiagonal ? 1 : 0);
  if (entries.front().key.size() == 1) {
    if (fits(height)) return {};
    return format(tr("This table has a length of {0}, but the input needs {1}. Enter the input "
                     "that it was printed for."),
                  height, count);
  }
  const Value width = extentOf(entries, 1);
  if (height == 1 && count > 1)
    return format(tr("This is only one row. Print each row of the table on a line of its own."));
  const bool isSpare =
      height <= std::ssize(row) || isPadding(entries, 0) || isPadding(entries, height - 1);
  if (fits(height) && fits(width) && isSpare) return {};
  return format(tr("This table is {0} × {1}, but the input needs {2} × {2}. Enter the input that "
                   "it was printed for."),
                height, width, count);
}

PrintedEntries entriesOf(TableTokens tokens, const Problem& problem, Values row) {
  const bool isLine = problem.table != TableShape::Interval;
  std::vector<Entry> keyed = entriesWithKeys(tokens);
  const std::size_t indices = keyed.empty() ? 0 : keyed.front().key.size();
  if (indices > 2)
    return {.refusal =
                format(tr("The cells have {0} indices. Print a table with one or two."), indices)};
  if (indices > 0 && namesTwoTables(tokens))
    return {.refusal = format(tr("These cells belong to more than one table. Paste only one."))};
  if (indices == 2 || (indices == 1 && isLine)) return {std::move(keyed)};
  PrintedRows found = rowsOfTable(tokens, row);
  if (!found.refusal.empty()) return {.refusal = std::move(found.refusal)};
  if (isLine && found.rows.size() == 2 && hasValues(found.rows.front(), row))
    found.rows.erase(found.rows.begin());
  return entriesOfRows(found.rows, row, isLine);
}

/// A cell that is printed twice keeps its last value: the others may be on the way to it.
Recording recordingOf(std::span<const Entry> entries) {
  Recording recording;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const auto& [key, token] = entries[at];
    const auto later = entries.subspan(at + 1);
    if (token.kind == Kind::Blank || std::ranges::find(later, key, &Entry::key) != later.end())
      continue;
    recording.steps.push_back({.name = "dp",
                               .key = key,
                               .text = format("dp[{0}]", joinValues(key, "][")),
                               .value = token.value,
                               .valueText = token.value ? "" : excerpt(token.text)});
  }
  return recording;
}

}  // namespace

bool looksLikeTable(std::string_view text) {
  text = firstCharacters(text, longestSource);
  const std::string folded = foldedTable(text);
  std::size_t entries = 0;
  std::size_t words = 0;
  for (const TableToken& token : tokensOfTable(folded)) {
    entries += token.kind == Kind::Number || token.kind == Kind::Named ? 1 : 0;
    words += token.kind == Kind::Word ? 1 : 0;
  }
  if (entries < 2 || entries < words) return false;
  const Source source = readSource(text);
  return !source.language && source.otherLanguage.empty();
}

PrintedTable readPrintedTable(std::string_view text, const Problem& problem, Values row) {
  if (firstCharacters(text, longestSource).size() < text.size())
    return {.refusal = format(tr("This table has more than {0} characters. Print one for a shorter "
                                 "input."),
                              grouped(longestSource))};
  const std::string folded = foldedTable(text);
  const auto [entries, refusal] = entriesOf(tokensOfTable(folded), problem, row);
  if (!refusal.empty()) return {.refusal = refusal};
  if (entries.empty()) return {.refusal = format(tr("There are no rows of numbers here."))};
  if (entries.size() > mostRecordedSteps)
    return {.refusal =
                format(tr("This table has more than {0} cells. Print one for a shorter input."),
                       grouped(mostRecordedSteps))};

  PrintedTable table{.refusal = refusalOfSize(entries, problem, row)};
  if (problem.isCoinGame() && entries.front().key.size() == 2)
    table.rowOnDiagonal = otherRowOnDiagonal(entries, row);
  if (table.refusal.empty()) table.recording = recordingOf(entries);
  return table;
}

}  // namespace coinline
