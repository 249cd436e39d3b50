#include "view/exports/worksheet.h"

#include "base/characters.h"
#include "figure/writers.h"
#include "lesson/homework/homework.h"
#include "lesson/homework/homework_view.h"
#include "view/exports/tables.h"

namespace coinline {
namespace {

/// The rows of indices and of items.
constexpr std::size_t headings = 2;

/// The columns of the coins from `first` up to `end`, down to the diagonal.
std::string htmlTable(const Rows& rows, std::size_t first, std::size_t end, bool filled) {
  std::string html = "<table>\n";
  for (std::size_t row = 0; row < std::min(rows.size(), headings + end); ++row) {
    html += format("<tr><th>{0}</th>", escapedForXml(rows[row].front()));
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
.question + .key { break-before: page; }
.blank { height: 1cm; border-bottom: 1px solid; }
</style>
{3}{4}</html>
)";

std::string element(std::string_view tag, std::string_view text) {
  return format("<{0}>{1}</{0}>\n", tag, escapedForXml(text));
}

/// The lesson's own method without its mistake, or for a search, the table that it leads to.
Run runToFillIn(const Run& run) {
  if (run.view->formulas == nullptr) return tableFor(run);
  return run.problem->run(*run.problem, run.row, {run.options.method});
}

/// One array has a row for each pass, in which slot j holds the interval that ends at j.
Rows passesOfArray(const Rows& table) {
  Rows passes = table;
  const std::size_t count = table.size() - headings;
  for (std::size_t d = 0; d < count; ++d) {
    std::vector<std::string>& pass = passes[headings + d];
    pass.front() = format("d={0}", d);
    for (std::size_t j = d; j < count; ++j) pass[1 + j] = table[headings + j - d][1 + j];
  }
  return passes;
}

bool usesOneArray(const Run& run) {
  return run.view->hints != nullptr && run.view->hints->readsSlots;
}

std::string titleOf(const Run& run) {
  const Problem& problem = *run.problem;
  return problem.isCoinGame()
             ? format(problem.worksheet.title, abridged(run.items(), 60))
             : format(problem.worksheet.title, quotedInput(problem.input.kind, run.items(), 60),
                      problem.title);
}

std::string questionSheet(const Run& run, std::string_view name, std::string_view tables,
                          bool showsRecurrence) {
  const Problem& problem = *run.problem;
  const std::string recurrence =
      showsRecurrence ? element("pre", formulasOf(run))
                      : element("p", tr("Write the base case and the recurrence.")) +
                            "<div class=\"blank\"></div>\n<div class=\"blank\"></div>\n";
  const std::string plan =
      usesOneArray(run)
          ? joinSentences({planOf(tableFor(run)), planOf(run),
                           tr("Row d is the array after pass d, which writes from right to left.")})
          : planOf(run);
  return format("<section class=\"question\">\n{0}{1}{2}{3}{4}{5}{6}</section>\n",
                element("h1", titleOf(run)), element("p", name),
                element("p", joinSentences({problem.rules, problem.question})), element("p", plan),
                recurrence, tables, element("p", problem.worksheet.question));
}

std::string keySheet(const Run& run, std::string_view subtitle, std::string_view tables) {
  const Problem& problem = *run.problem;
  return format("<section class=\"key\">\n{0}{1}{2}{3}{4}{5}</section>\n",
                element("h1", tr("Answer key")), element("p", subtitle),
                element("pre", formulasOf(run)), tables,
                element("p", inSentences(explanationAt(run, run.trace->lastStep()))),
                problem.isCoinGame() ? element("p", problem.solutionInSentences(run)) : "");
}

}  // namespace

std::string worksheetOf(const Lesson& lesson, WorksheetOptions options) {
  const Run run = runToFillIn(lesson.run());
  Rows rows = usesOneArray(run) ? passesOfArray(rowsOf(run)) : rowsOf(run);
  rows.front().front().clear();  // The method's name in a link means nothing on paper.
  const Typesetting set = typesettingFor(*run.trace);
  const std::string owner =
      lesson.homework.student.empty() ? "" : homeworkTitleOf(lesson.homework, longestName);
  const std::string question =
      options.hasQuestion
          ? questionSheet(
                run, owner.empty() ? format(tr("Name: ______________________________")) : owner,
                htmlTables(rows, set.columns, false), options.showsRecurrence)
          : "";
  const std::string key = options.hasKey ? keySheet(run, owner.empty() ? titleOf(run) : owner,
                                                    htmlTables(rows, set.columns, true))
                                         : "";
  return format(worksheetPage, escapedForXml(titleOf(run)), decimal(set.numeralSize),
                decimal(set.cellWidth), question, key, tr("language tag|en"),
                decimal(set.cellHeight));
}

}  // namespace coinline
