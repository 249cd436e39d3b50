#include "tables.h"

#include <algorithm>
#include <vector>

#include "export_words.h"
#include "figure.h"
#include "gap_words.h"
#include "markup.h"
#include "say.h"
#include "sentences.h"
#include "total_words.h"

namespace coinline {
namespace {

using Rows = std::vector<std::vector<std::string>>;

/// The same row, run rightly by the table method that has the same measure.
Trace tableFor(const Trace& trace) {
  return {trace.row(), {trace.measure() == Measure::Total ? &totalMethod : &gapMethod}};
}

/// The measure and the indices, the coins, and then the cells.
Rows rowsOf(const Trace& trace) {
  const auto textOf = [&](Interval cell) {
    const auto step = trace.stepOf(cell, trace.lastStep());
    return step ? std::to_string(trace.events()[*step - 1].value) : "";
  };
  Rows rows{{say(trace.method().name)}, {say(words::coinRow)}};
  for (int i = 0; i < trace.count(); ++i) {
    rows[0].push_back(say("j={0}", i));
    rows[1].push_back(std::to_string(trace.coins()[i]));
    auto& row = rows.emplace_back(1, say("i={0}", i));
    for (int j = 0; j < trace.count(); ++j) row.push_back(textOf({i, j}));
  }
  return rows;
}

std::string joined(const std::vector<std::string>& cells, std::string_view separator) {
  std::string line = cells.front();
  for (std::size_t index = 1; index < cells.size(); ++index)
    line += say("{0}{1}", separator, cells[index]);
  return line;
}

/// The columns of the coins from `first` up to `end`, down to the diagonal.
std::string htmlTable(const Rows& rows, std::size_t first, std::size_t end, bool filled) {
  constexpr std::size_t headings = 2;
  std::string html = "<table>\n";
  for (std::size_t row = 0; row < headings + end; ++row) {
    html += say("<tr><th>{0}</th>", rows[row].front());
    for (std::size_t j = first; j < end; ++j) {
      const std::string& text = rows[row][1 + j];
      if (row < headings) {
        html += say("<th>{0}</th>", text);
      } else {
        html +=
            text.empty() ? "<td></td>" : say(R"(<td class="cell">{0}</td>)", filled ? text : "");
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
  const std::size_t count = trace.coins().size();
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

constexpr std::string_view gapRule =
    "dp[i][i] = a[i]\ndp[i][j] = max(a[i] - dp[i+1][j], a[j] - dp[i][j-1])";
constexpr std::string_view totalRule =
    "dp[i][i] = a[i]      dp[i][i+1] = max(a[i], a[i+1])\n"
    "dp[i][j] = max(a[i] + min(dp[i+2][j], dp[i+1][j-1]),\n"
    "               a[j] + min(dp[i][j-2], dp[i+1][j-1]))";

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
.cell { border: 1px solid; }
.key { break-before: page; }
</style>
{3}<section class="key">
{4}</section>
</html>
)";

}  // namespace

std::string csvOf(const Trace& trace) {
  std::string text;
  for (const auto& row : rowsOf(tableFor(trace))) text += joined(row, ",") + "\n";
  return text;
}

std::string markdownOf(const Trace& trace) {
  Rows rows = rowsOf(tableFor(trace));
  rows.insert(rows.begin() + 1, std::vector<std::string>(rows.front().size(), "--:"));
  std::string text;
  for (const auto& row : rows) text += say("| {0} |\n", joined(row, " | "));
  return text;
}

std::string worksheetOf(const Trace& trace) {
  const bool byTotals = trace.measure() == Measure::Total;
  const Trace right = tableFor(trace);
  const Rows rows = rowsOf(right);
  const Typesetting set = typesettingFor(right);
  const auto element = [](std::string_view tag, std::string_view text) {
    return say("<{0}>{1}</{0}>\n", tag, escapedForXml(text));
  };
  const std::string title = say(words::worksheetTitle, abridged(trace.coins(), 60));
  const std::string sheet =
      element("h1", title) + element("p", words::nameLine) + element("p", words::startRules) +
      element("p", byTotals ? words::totalPlan : words::gapPlan) +
      element("pre", byTotals ? totalRule : gapRule) + htmlTables(rows, set.columns, false) +
      element("p", words::worksheetQuestion);
  const std::string key = element("h1", words::answerKey) + htmlTables(rows, set.columns, true) +
                          element("p", inSentences(storyAt(right, right.lastStep()))) +
                          element("p", gameInSentences(right));
  return say(worksheetPage, escapedForXml(title), decimal(set.numeralSize), decimal(set.cellWidth),
             sheet, key, words::languageTag, decimal(set.cellHeight));
}

}  // namespace coinline
