#include "input/formats/dimensions.h"

#include <array>

#include "base/format.h"
#include "input/formats/matrices.h"
#include "input/formats/number_lines.h"
#include "input/formats/refusal.h"

namespace coinline {
namespace {

using ReadRows = std::vector<ReadRow>;

std::string describeNotPositive(const Diagnostic& diagnostic) {
  return format(tr("A matrix cannot have {0} rows or columns: every dimension must be at least 1."),
                diagnostic.token);
}

std::string describeTooFew(const Diagnostic&) {
  return std::string(tr("One matrix needs two dimensions: give at least two, such as 10, 30, 5."));
}

/// With square brackets for angle ones. Every character keeps its offset.
std::string withSquareBrackets(std::string_view text) {
  constexpr auto twins = std::to_array<std::array<std::string_view, 2>>({{"<", "["},
                                                                         {">", "]"},
                                                                         {"⟨", "［"},
                                                                         {"⟩", "］"},
                                                                         {"〈", "［"},
                                                                         {"〉", "］"},
                                                                         {"\u2329", "［"},
                                                                         {"\u232A", "］"},
                                                                         {"＜", "［"},
                                                                         {"＞", "］"}});
  std::string changed(text);
  for (const auto& [angle, square] : twins) {
    for (auto at = text.find(angle); at != std::string_view::npos; at = text.find(angle, at + 1))
      changed.replace(at, angle.size(), square);
  }
  return changed;
}

Result<ReadRows> readList(std::string_view text, Input input) {
  auto rows = readRows(withSquareBrackets(text), input);
  if (rows) return rows;
  return asTypedIn(text, rows.diagnostic());
}

/// How a case's numbers give its dimensions.
enum class Layout : std::uint8_t { RowsAndColumns, Dimensions };

Result<ReadRows> rowsOf(const std::vector<Values>& cases, Layout layout, const NumberLines& file) {
  const bool afterCount = cases[0].size() < file.numbers.values.size();
  const Reading how{.afterCount = afterCount, .skipped = file.notes().all()};
  ReadRows rows;
  for (const Values numbers : cases) {
    if (layout == Layout::Dimensions) {
      rows.push_back({Row(numbers.begin(), numbers.end()), how});
      continue;
    }
    rows.push_back({chained(numbers), how});
    const std::size_t fitting = rows.back().coins.size() - 1;
    if (2 * fitting == numbers.size()) continue;
    return brokenChain(numbers, fitting,
                       placeIn(file.spellingOf(numbers.subspan(2 * fitting, 2)), file.text));
  }
  return rows;
}

/// The files whose counts count matrices. Those that count numbers are the row reader's.
std::optional<Result<ReadRows>> readJudgeFile(const NumberLines& file, Input input) {
  if (const auto cases = file.cases([](std::size_t count) { return Block{count, 2}; }))
    return rowsOf(*cases, Layout::RowsAndColumns, file);
  if (const auto cases = file.cases([](std::size_t count) { return Block{1, count + 1}; }))
    return rowsOf(*cases, Layout::Dimensions, file);

  const Numbers& numbers = file.numbers;
  const Values all = numbers.values;
  const Values rest = all.subspan(1);
  if (input == Input::Auto && file.arePairs(0)) return rowsOf({all}, Layout::RowsAndColumns, file);
  if (numbers.onFirstLine == 1 && file.arePairs(1))
    return wrongMatrixCount(numbers.first, rest.size() / 2, file.text);

  // One case, whose numbers are not on the usual lines.
  if (all[0] < 1) return std::nullopt;
  if (input == Input::Judge && std::cmp_equal(2 * all[0], rest.size()) && numbers.lines == 1)
    return rowsOf({rest}, Layout::RowsAndColumns, file);
  if (std::cmp_not_equal(all[0] + 1, rest.size())) return std::nullopt;
  if (input == Input::Judge || (numbers.onFirstLine == 1 && file.lengths[1] > 1))
    return rowsOf({rest}, Layout::Dimensions, file);
  if (numbers.isColumn()) return diagnosticAt(Cause::CountOrCoin, numbers.first, file.text);
  return std::nullopt;
}

Result<ReadRows> readAnyLayout(std::string_view text, Input input) {
  if (auto matrices = readMatrices(text)) {
    if (!*matrices) return matrices->diagnostic();
    return ReadRows{std::move(**matrices)};
  }
  if (const auto file = input == Input::List ? std::nullopt : readNumberLines(text)) {
    if (auto rows = readJudgeFile(*file, input)) return std::move(*rows);
  }
  return readList(text, input);
}

}  // namespace

Result<std::vector<ReadRow>> readDimensions(std::string_view text, Input input) {
  auto rows = readAnyLayout(text, input);
  if (!rows) return rows;
  for (const ReadRow& row : *rows) {
    if (const Value least = std::ranges::min(row.coins); least < 1)
      return Diagnostic{.cause = Cause::BadDimension,
                        .token = std::to_string(least),
                        .describe = describeNotPositive};
    if (row.coins.size() < 2)
      return Diagnostic{.cause = Cause::BadDimension, .describe = describeTooFew};
  }
  return rows;
}

}  // namespace coinline
