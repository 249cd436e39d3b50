// The input is what a student pastes. It is read as a program, and as a printed table.
#include "check/source.h"

#include <algorithm>

#include "check/printed_table.h"
#include "every_problem.h"
#include "fuzz.h"
#include "problems/syntax_highlighting.h"

namespace coinline {
namespace {

void checkColours(std::string_view text, std::optional<Language> language) {
  std::string whole;
  for (const auto& line : tokensOfSource(text, language)) {
    for (const CodeToken& token : line) {
      require(isUtf8(token.text) || !isUtf8(text), "a token is whole characters");
      whole += token.text;
    }
    whole += '\n';
  }
  whole.pop_back();
  require(whole == text, "colouring loses no byte");
}

void checkSource(std::string_view input) {
  const Source source = readSource(input);
  require(source.text.size() <= input.size(), "reading adds nothing");
  require(isUtf8(source.text) || !isUtf8(input), "a source stays UTF-8");
  require(input.find('\r') != std::string_view::npos ||
              std::ranges::count(source.text, '\n') == std::ranges::count(input, '\n'),
          "each line keeps its number");
  require(!source.language || source.otherLanguage.empty(), "there is one language");
  require(!source.language || !looksLikeTable(input), "a program is no table");
  checkColours(input, source.language);
}

void checkTable(std::string_view input, const Problem& problem) {
  const Row row{3, 9, 1};
  const PrintedTable table = readPrintedTable(input, problem, row);
  require(table.refusal.empty() || table.recording.steps.empty(), "a refused table has no cells");
  require(table.refusal.size() < 512 && isUtf8(table.refusal), "a refusal is brief, in UTF-8");
  require(
      !table.rowOnDiagonal || (!table.rowOnDiagonal->empty() && staysExact(*table.rowOnDiagonal)),
      "an offered row can be solved");
  for (const RecordedStep& step : table.recording.steps) {
    require(step.key.size() == 1 || step.key.size() == 2, "a cell has one or two indices");
    require(std::ranges::min(step.key) >= -1 && std::ranges::max(step.key) < std::ssize(row) + 2,
            "a cell is in the padded table");
    require(isUtf8(step.valueText), "a value is worded in UTF-8");
  }
}

}  // namespace

void checkInput(std::string_view input) {
  checkSource(input);
  checkTable(input, defaultProblem());
  checkTable(input, **std::ranges::find(everyProblem(), TableShape::Suffix, &Problem::table));
}

}  // namespace coinline
