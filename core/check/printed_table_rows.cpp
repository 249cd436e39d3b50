#include "check/printed_table_rows.h"

#include "base/characters.h"
#include "base/format.h"
#include "base/phrase.h"

namespace coinline {
namespace {

using Kind = TableToken::Kind;
using Rows = std::vector<PrintedRow>;

PrintedRows refusalOfWord(const TableToken& word) {
  const bool isEllipsis = word.text == "..." || word.text == "…";
  const Phrase phrase = isEllipsis
                            ? tr("“{0}” at line {1} leaves out part of the table. Print all of it.")
                            : tr("“{0}” at line {1} is in the table, but is not a number.");
  return {.refusal = format(phrase, excerpt(word.text), word.line)};
}

PrintedRows refusalOfTuples(const TableToken& token) {
  return {.refusal =
              format(tr("A cell at line {0} holds several numbers. Print one for each cell."),
                     token.line)};
}

/// Whether they count by `step`, up from 0 or 1 or down to one of these.
bool areIndices(TableTokens entries, int step = 1) {
  if (entries.empty()) return false;
  const Value least = (step > 0 ? entries.front() : entries.back()).value.value_or(-1);
  if (least != 0 && least != 1) return false;
  Value next = step > 0 ? least : least + std::ssize(entries) - 1;
  for (const TableToken& entry : entries) {
    if (entry.value != next) return false;
    next += step;
  }
  return true;
}

/// The tokens between the bracket at `open` and the next of the same sort, if that one closes it.
std::optional<TableTokens> innermostList(TableTokens tokens, std::size_t open) {
  const bool isRound = tokens[open].text == "(";
  for (std::size_t at = open + 1; at < tokens.size(); ++at) {
    const TableToken& token = tokens[at];
    if (!isRound && (token.text == "(" || token.text == ")")) continue;
    if (token.kind == Kind::Open) break;
    if (token.kind == Kind::Close) return tokens.subspan(open + 1, at - open - 1);
  }
  return std::nullopt;
}

/// A list's entries as the only row. One may be wrapped, as in np.int64(3).
PrintedRows entriesOfList(TableTokens list) {
  PrintedRow row;
  for (std::size_t at = 0; at < list.size(); ++at) {
    const TableToken& token = list[at];
    const bool isCall = at + 1 < list.size() && list[at + 1].text == "(";
    if (token.text == "(" && (at + 2 >= list.size() || list[at + 2].text != ")"))
      return refusalOfTuples(token);
    if (token.isEntry()) {
      row.push_back(token);
    } else if (token.kind == Kind::Sign || (token.kind == Kind::Word && !isCall)) {
      return refusalOfWord(token);
    }
  }
  return {{std::move(row)}};
}

/// Whether what follows shows the list to be an index, as in "dp[0] =" or "dp[i][j]".
bool isSubscript(TableTokens tokens, std::size_t open, TableTokens list) {
  const std::size_t after = open + list.size() + 2;
  if (after < tokens.size() && tokens[after].kind == Kind::Sign) return true;
  return list.size() == 1 && (list.front().kind == Kind::Word ||
                              (open > 0 && tokens[open - 1].kind == Kind::Word &&
                               tokens[open - 1].text.end() == tokens[open].text.begin()));
}

/// The most deeply nested lists, in square or curly brackets, or else in round ones.
PrintedRows rowsInBrackets(TableTokens tokens, bool areRound) {
  Rows rows;
  int depth = 0;
  int deepest = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const TableToken& token = tokens[at];
    if ((token.text == "(" || token.text == ")") != areRound) continue;
    if (token.kind == Kind::Close) --depth;
    if (token.kind != Kind::Open) continue;
    const auto list = innermostList(tokens, at);
    if (++depth < deepest || !list || list->empty() || isSubscript(tokens, at, *list)) continue;
    if (areRound && list->size() == 1 && depth == 1) continue;
    if (depth > 2) return refusalOfTuples(token);
    PrintedRows read = entriesOfList(*list);
    if (!read.refusal.empty()) return read;
    if (read.rows.front().empty()) continue;
    if (depth > deepest) rows.clear();
    deepest = depth;
    rows.push_back(std::move(read.rows.front()));
  }
  if (depth != 0)
    return {.refusal = format(tr("The table’s brackets do not match. Paste all of it."))};
  return {std::move(rows)};
}

struct PrintedLine {
  TableTokens label{};  ///< "i=0:", "dp =", or a letter of the input.
  TableTokens rest{};
  const TableToken* index = nullptr;  ///< The number in the label.
  const TableToken* stray = nullptr;  ///< The first of the rest that is no entry.
  bool isRow = false;
};

std::size_t labelLength(TableTokens line) {
  std::size_t length = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at].kind == Kind::Sign) length = at + 1;
  }
  const bool startsWithLetter = line.front().kind == Kind::Word && line.front().text.size() == 1;
  if (length == 0) return line.front().kind == Kind::Word ? 1 : 0;
  const bool isIndex = startsWithLetter && length == 2 && line[1].text == "=" && line.size() > 2;
  return isIndex ? 3 : length;
}

PrintedLine splitLabel(TableTokens tokens) {
  const std::size_t length = labelLength(tokens);
  PrintedLine line{tokens.first(length), tokens.subspan(length)};
  int signs = 0;
  for (const TableToken& token : line.label) {
    if (token.value && line.index == nullptr) line.index = &token;
    signs += token.text == "=" ? 1 : 0;
  }
  for (const TableToken& token : line.rest) {
    if (!token.isEntry() && line.stray == nullptr) line.stray = &token;
  }
  // "Answer: 7" and "j=0 j=1" are no rows.
  const std::string_view first = tokens.front().text;
  const bool isRowLabel = length == 0 || line.index != nullptr || first == "dp" ||
                          (length == 1 && (characterCount(first) == 1 || areIndices(line.rest)));
  line.isRow = isRowLabel && signs < 2 && !line.rest.empty() && line.stray == nullptr;
  return line;
}

/// Titles and remarks may stand before and after the rows, but not among them.
PrintedRows rowsOnLines(TableTokens tokens) {
  Rows rows;
  PrintedRow indices;
  const TableToken* stray = nullptr;
  while (!tokens.empty()) {
    const TableToken& first = tokens.front();
    const PrintedLine line = splitLabel(takeLine(tokens));
    if (line.isRow) {
      if (stray != nullptr) return refusalOfWord(*stray);
      rows.emplace_back(line.rest.begin(), line.rest.end());
      if (line.index != nullptr) indices.push_back(*line.index);
    } else if (line.stray != nullptr && first.kind == Kind::Number && line.label.empty()) {
      return refusalOfWord(*line.stray);
    } else if (!rows.empty() && stray == nullptr) {
      stray = line.stray != nullptr ? line.stray : &first;
    }
  }
  if (indices.size() == rows.size() && areIndices(indices, -1)) std::ranges::reverse(rows);
  return {std::move(rows)};
}

/// Whether the last line is a single value that does not go on with the table's shape.
bool endsWithAnswer(const Rows& rows, Values input) {
  const std::size_t count = rows.size();
  if (count < 2 || rows.back().size() != 1 || rows.front().size() == 1) return false;
  if (rows[count - 2].size() != 2 || rows.back().front().kind == Kind::Named) return true;
  // Lengths of 2, 2 and 1 are a square and the answer, or a header and a triangle.
  const PrintedRow& top = rows.front();
  const bool hasHeader = top.front().value == 0 && areIndices(top) && !hasValues(top, input);
  return count == 3 && top.size() == 2 && !hasHeader;
}

/// Removes a first row and a first column that only number the others, or repeat the input. They
/// must make the table longer or wider than a square, for its own cells may count up too.
void removeHeaders(Rows& rows, Values input) {
  if (rows.size() < 2) return;
  const auto isHeader = [&](TableTokens entries) {
    return areIndices(entries) || hasValues(entries, input);
  };
  const TableTokens top = rows.front();
  const bool hasCorner = top.front().kind == Kind::Blank;
  const TableTokens header = top.subspan(hasCorner ? 1 : 0);
  const bool fitsBelow = header.size() == rows.size() - 1 && rows[1].size() >= header.size();
  if (fitsBelow && isHeader(header)) rows.erase(rows.begin());

  if (rows.front().size() != rows.size() + 1 || !isHeader(firstColumnOf(rows))) return;
  for (PrintedRow& row : rows) row.erase(row.begin());
  std::erase_if(rows, [](const PrintedRow& row) { return row.empty(); });
}

}  // namespace

bool hasValues(TableTokens entries, Values values) {
  return std::ranges::equal(entries, values, {}, &TableToken::value);
}

PrintedRow firstColumnOf(std::span<const PrintedRow> rows) {
  PrintedRow column;
  for (const PrintedRow& row : rows) column.push_back(row.front());
  return column;
}

PrintedRows rowsOfTable(TableTokens tokens, Values input) {
  PrintedRows found = rowsInBrackets(tokens, false);
  // A single list may be the input, printed above the table.
  if (found.refusal.empty() && found.rows.size() < 2) {
    PrintedRows onLines = rowsOnLines(tokens);
    if (found.rows.empty() || onLines.rows.size() > 1) found = std::move(onLines);
  }
  if (found.refusal.empty() && found.rows.empty()) found = rowsInBrackets(tokens, true);

  if (endsWithAnswer(found.rows, input)) found.rows.pop_back();
  removeHeaders(found.rows, input);
  return found;
}

}  // namespace coinline
