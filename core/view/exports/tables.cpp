#include "view/exports/tables.h"

#include <cctype>

#include "base/characters.h"

namespace coinline {
namespace {

/// A text's item is one character, which may be a mark that means something in the format.
bool isMark(const std::string& cell) { return cell.size() == 1 && std::ispunct(cell.front()) != 0; }

/// A spreadsheet would take a lone = or + for a formula, were it not for the space.
std::string csvCell(const std::string& cell) {
  if (!isMark(cell)) return cell;
  return format(isAmong(cell.front(), U"=+-@") ? "\" {0}\"" : "\"{0}\"",
                cell == "\"" ? "\"\"" : cell);
}

std::string markdownCell(const std::string& cell) { return isMark(cell) ? "\\" + cell : cell; }

std::string joined(const std::vector<std::string>& cells, std::string_view separator,
                   std::string (*escaped)(const std::string&)) {
  std::string line = cells.front();
  for (std::size_t index = 1; index < cells.size(); ++index)
    line += format("{0}{1}", separator, escaped(cells[index]));
  return line;
}

}  // namespace

Run tableFor(const Run& run) {
  assert(run.trace->isRecorded());
  const auto view = std::ranges::find_if(run.problem->methods, [&](const MethodView* each) {
    return each->formulas != nullptr && each->method->measure == run.measure;
  });
  return run.problem->run(
      *run.problem, run.row,
      {view == run.problem->methods.end() ? run.problem->defaultMethod : (*view)->method});
}

Rows rowsOf(const Run& run) {
  const Trace& trace = *run.trace;
  const auto textOf = [&](Interval cell) {
    const auto step = trace.stepOf(cell, trace.lastStep());
    return step ? std::to_string(trace.event(*step).value) : "";
  };
  Rows rows{{format(run.options.method->name)}, {format(run.problem->worksheet.itemHeading)}};
  const TableShape shape = run.problem->table;
  const ItemStyle& items = *run.problem->items;
  const bool isLine = shape != TableShape::Interval;
  for (int i = 0; i < trace.count(); ++i) {
    rows[0].push_back(format("{0}={1}", columnIndexOf(shape), shownIndex(i)));
    rows[1].push_back(
        (run.style.input == InputKind::Dimensions ? items.detail : items.label)(run.items(), i));
    if (isLine && i > 0) continue;
    auto& row = rows.emplace_back(
        1, isLine ? currentNotation().table : format(inNotation("i={0}"), shownIndex(i)));
    for (int j = 0; j < trace.count(); ++j)
      row.push_back(textOf(isLine ? cellOfLine(shape, j, trace.count()) : Interval{i, j}));
  }
  return rows;
}

std::string csvOf(const Run& run) {
  std::string text;
  for (const auto& row : rowsOf(tableFor(run))) text += joined(row, ",", csvCell) + "\n";
  // Without a byte order mark, spreadsheets misread what is not ASCII.
  const bool isAscii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  return isAscii ? text : "\uFEFF" + text;
}

std::string markdownOf(const Run& run) {
  Rows rows = rowsOf(tableFor(run));
  rows.insert(rows.begin() + 1, std::vector<std::string>(rows.front().size(), "--:"));
  std::string text;
  for (const auto& row : rows) text += format("| {0} |\n", joined(row, " | ", markdownCell));
  return text;
}

}  // namespace coinline
