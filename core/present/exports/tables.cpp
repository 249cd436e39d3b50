#include "tables.h"

#include <vector>

#include "export_words.h"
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

std::string htmlTable(const Rows& rows, bool filled) {
  std::string html = "<table>\n";
  for (std::size_t row = 0; row < rows.size(); ++row) {
    html += "<tr>";
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      const std::string& text = rows[row][column];
      if (row < 2 || column == 0) {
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
td { width: {2}cm; height: {2}cm; padding: 0; }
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
  const auto element = [](std::string_view tag, std::string_view text) {
    return say("<{0}>{1}</{0}>\n", tag, escapedForXml(text));
  };
  const std::string title = say(words::worksheetTitle, abridged(trace.coins(), 60));
  const std::string sheet = element("h1", title) + element("p", words::nameLine) +
                            element("p", words::startRules) +
                            element("p", byTotals ? words::totalPlan : words::gapPlan) +
                            element("pre", byTotals ? totalRule : gapRule) +
                            htmlTable(rows, false) + element("p", words::worksheetQuestion);
  const std::string key = element("h1", words::answerKey) + htmlTable(rows, true) +
                          element("p", inSentences(storyAt(right, right.lastStep()))) +
                          element("p", gameInSentences(right));

  const float side = std::min(1.6F, 14.0F / static_cast<float>(trace.count()));
  constexpr float pointsPerCentimetre = 28.3F;
  const float size =
      std::min(12.0F, 16 * pointsPerCentimetre / static_cast<float>(trace.count() + 1) /
                          (0.6F * static_cast<float>(std::max(right.widestValue(), 4) + 1)));
  return say(worksheetPage, escapedForXml(title), decimal(size), decimal(side), sheet, key,
             words::languageTag);
}

}  // namespace coinline
