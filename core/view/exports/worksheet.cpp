#include "view/exports/worksheet.h"

#include "base/characters.h"
#include "figure/writers.h"
#include "view/exports/tables.h"

namespace coinline {
namespace {

/// The columns of the coins from `first` up to `end`, down to the diagonal.
std::string htmlTable(const Rows& rows, std::size_t first, std::size_t end, bool filled) {
  constexpr std::size_t headings = 2;
  std::string html = "<table>\n";
  for (std::size_t row = 0; row < std::min(rows.size(), headings + end); ++row) {
    html += format("<tr><th>{0}</th>", rows[row].front());
    for (std::size_t j = first; j < end; ++j) {
      const std::string& text = rows[row][1 + j];
      if (row < headings) {
        html += format("<th>{0}</th>", escapedForXml(text));
      } else {
        html +=
            text.empty() ? "<td></td>" : format(R"(<td class="cell">{0}</td>)", filled ? text : "");
      }
    }
    html += "</tr>\n";
  }
  return html + "</table>\n";
}

/// How a table is set on A4 or Letter paper. Lengths are in points.
struct Typesetting {
  std::size_t columns;  ///< In each part of the table.
  float numeralSize;
  float cellWidth;
  float cellHeight;
};

/// In one piece while its numbers stay legible, and else in parts with larger ones.
Typesetting typesettingFor(const Trace& trace) {
  constexpr float paperWidth = 498;
  constexpr float smallestInOnePiece = 6.5F;
  constexpr float smallestInParts = 9;
  const std::size_t count = trace.count();
  // With a space between neighbours. The headings need four characters.
  const float ems = monoWidth(std::max(trace.widestValue(), 4) + 1, 1);
  const float headingEms = monoWidth(6, 1);
  const auto sizeFor = [&](std::size_t columns) {
    return std::min(12.0F, paperWidth / (headingEms + static_cast<float>(columns) * ems));
  };
  std::size_t columns = count;
  if (sizeFor(count) < smallestInOnePiece) {
    for (std::size_t parts = 2; sizeFor(columns) < smallestInParts; ++parts)
      columns = (count + parts - 1) / parts;
  }
  const float side = std::min(45.0F, 396 / static_cast<float>(count));
  return {columns, sizeFor(columns), std::max(side, ems * sizeFor(columns)), side};
}

std::string htmlTables(const Rows& rows, std::size_t columns, bool filled) {
  const std::size_t count = rows.front().size() - 1;
  std::string html;
  for (std::size_t first = 0; first < count; first += columns)
    html += htmlTable(rows, first, std::min(count, first + columns), filled);
  return html;
}

constexpr std::string_view worksheetPage = R"(<!doctype html>
<html lang="{5}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>
body { max-width: 18cm; margin: 1cm auto; font: 11pt/1.5 system-ui, sans-serif; }
table { margin: 0.8cm auto; border-collapse: collapse; font: {1}pt monospace; text-align: center; }
table { break-inside: avoid; white-space: nowrap; }
th, td { box-sizing: border-box; padding: 0 0.4ch; }
td { width: {2}pt; height: {6}pt; }
pre { white-space: pre-wrap; }
.cell { border: 1px solid; }
.key { break-before: page; }
</style>
{3}<section class="key">
{4}</section>
</html>
)";

}  // namespace

std::string worksheetOf(const Lesson& lesson, WorksheetOptions) {
  const Run& run = lesson.run();
  const Problem& problem = *run.problem;
  const Run right = tableFor(run);
  const Rows rows = rowsOf(right);
  const Typesetting set = typesettingFor(*right.trace);
  const auto element = [](std::string_view tag, std::string_view text) {
    return format("<{0}>{1}</{0}>\n", tag, escapedForXml(text));
  };
  const std::string title =
      problem.isCoinGame()
          ? format(problem.worksheet.title, abridged(run.items(), 60))
          : format(problem.worksheet.title, quotedInput(problem.input.kind, run.items(), 60),
                   problem.title);
  const std::string sheet =
      element("h1", title) + element("p", tr("Name: ______________________________")) +
      element("p", joinSentences({problem.rules, problem.question})) + element("p", planOf(right)) +
      element("pre", formulasOf(right)) + htmlTables(rows, set.columns, false) +
      element("p", problem.worksheet.question);
  const std::string key =
      element("h1", tr("Answer key")) + htmlTables(rows, set.columns, true) +
      element("p", inSentences(explanationAt(right, right.trace->lastStep()))) +
      (problem.isCoinGame() ? element("p", problem.solutionInSentences(right)) : "");
  return format(worksheetPage, escapedForXml(title), decimal(set.numeralSize),
                decimal(set.cellWidth), sheet, key, tr("language tag|en"), decimal(set.cellHeight));
}

}  // namespace coinline
