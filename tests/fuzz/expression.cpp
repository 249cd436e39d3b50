// The input is a recurrence and, after "@", perhaps a base case.
#include "base/characters.h"
#include "fuzz.h"
#include "problems/coins/coin_game.h"
#include "problems/coins/methods/methods.h"
#include "problems/coins/views/method_views.h"
#include "recurrence/printer.h"

namespace coinline {
namespace {

void checkPlace(const ExpressionDiagnostic& diagnostic, std::string_view text) {
  require(diagnostic.start + diagnostic.length <= text.size(), "a fault lies inside the text");
  require(isUtf8(diagnostic.token) && diagnostic.token.size() < 100, "a token suits a message");
  require((diagnostic.error == ExpressionError::NeedsSymbol) != diagnostic.wanted.empty(),
          "a needed symbol is named");
  require(!diagnostic.token.empty() || diagnostic.error <= ExpressionError::TooLong ||
              diagnostic.error == ExpressionError::NeedsValue,
          "a fault quotes something");
  if (!isUtf8(text)) return;
  const std::string_view before = text.substr(0, diagnostic.start);
  require(isUtf8(before) && isUtf8(text.substr(diagnostic.start, diagnostic.length)),
          "a fault lies on character boundaries");
  const std::size_t characters =
      std::ranges::count_if(before, [](char byte) { return (byte & 0xC0) != 0x80; });
  require(diagnostic.column == characters + 1, "the column counts characters");
}

/// Spacing and brackets can carry what the core wrote past a limit, but nothing else may be wrong.
std::optional<Expression> readBack(std::string_view text) {
  const auto parsed = parseExpression(text, Clause::Recurrence);
  const ExpressionDiagnostic* diagnostic = std::get_if<ExpressionDiagnostic>(&parsed);
  if (diagnostic == nullptr) return *std::get_if<Expression>(&parsed);
  require(diagnostic->error == ExpressionError::TooLong ||
              diagnostic->error == ExpressionError::TooDeep,
          "what is written reads");
  return std::nullopt;
}

std::optional<Expression> read(std::string_view text, Clause clause) {
  const auto parsed = parseExpression(text, clause);
  if (const ExpressionDiagnostic* diagnostic = std::get_if<ExpressionDiagnostic>(&parsed)) {
    require(diagnostic->clause == clause, "a fault names its clause");
    checkPlace(*diagnostic, text);
    return std::nullopt;
  }
  const Expression& expression = *std::get_if<Expression>(&parsed);
  if (const auto again = readBack(toString(expression))) {
    const auto meaning = [](Term term) { return std::pair(term.operation, term.number); };
    require(std::ranges::equal(again->terms(), expression.terms(), {}, meaning, meaning),
            "spelling keeps the meaning");
  }
  return expression;
}

void checkWorking(const Recurrence& recurrence, Coins row, const Triangle<Coin>& table,
                  Interval cell) {
  const Working working = workingOf(recurrence, row, table, cell);
  for (const Read& read : working.reads) {
    require(read.cell.length() > 0 && read.cell.length() < cell.length(), "reads are shorter");
    require(read.value == table[read.cell], "a read holds the table's value");
    require(std::ranges::count(working.reads, read) == 1, "reads are distinct");
  }
  if (const auto sum = readBack(working.withValues)) {
    require(fill({*sum, {}}, Row{0}).table.whole() == table[cell], "the working gives the value");
  }
  if (const auto indexed = readBack(working.withIndices)) {
    require(workingOf({*indexed, *indexed}, row, table, cell).withValues == working.withValues,
            "both lines of the working agree");
  }
}

void checkFilling(const Recurrence& recurrence, const FilledTable& filled, Coins row) {
  const int n = static_cast<int>(row.size());
  int cells = 0;
  for (int length = 1; length <= n; ++length) {
    for (Interval cell{0, length - 1}; cell.j < n; ++cell.i, ++cell.j, ++cells) {
      if (cells == filled.cellsWritten) {
        require(filled.diagnostic && filled.diagnostic->cell == cell,
                "a fault names the next cell");
        return;
      }
      require(std::abs(filled.table[cell]) < exactLimit, "values stay exact");
      checkWorking(recurrence, row, filled.table, cell);
    }
  }
  require(!filled.diagnostic, "a full table has no fault");
}

void checkJudgement(const Recurrence& recurrence) {
  const Judgement judgement = judge(recurrence, rightAnswersFor);
  const Row& row = judgement.counterexample;
  require(judgement.rowsChecked > 0, "rows are checked");
  require(row.empty() == (judgement.computes == judgement.nearest), "only the wrong are refuted");
  if (row.empty()) return;
  require(staysExact(row), "a counterexample can be loaded");
  const Score score = *solve(row, gapMethod);
  const Coin right = judgement.nearest == Measure::Gap ? score.gap() : score.first;
  const FilledTable filled = fill(recurrence, row);
  require(filled.diagnostic || filled.table.whole() != right, "a counterexample refutes");
}

void checkListing(const Recurrence& recurrence, Language language) {
  const auto lines = recurrenceListing(recurrence, Measure::Total, language, LitLine::Recurrence);
  require(std::ranges::any_of(lines, &CodeLine::isLit), "the recurrence is lit");
  std::string code;
  for (const CodeLine& line : lines) code += line.text;
  require(std::ranges::count(code, '(') == std::ranges::count(code, ')'), "brackets pair up");
  require(code.find("--") == std::string::npos, "two signs never make a decrement");
}

}  // namespace

void check(std::string_view input) {
  const std::string_view stepText = takeUntil(input, '@');
  const std::string_view baseText = input.empty() ? "a[i]" : input;
  const auto step = read(stepText, Clause::Recurrence);
  const auto base = read(baseText, Clause::Base);
  if (!step || !base) return;

  const Recurrence recurrence{*base, *step};
  for (const Row& row : {Row{2, -1, 0, 3}, Row{exactLimit / 2, 1 - exactLimit / 2}}) {
    const FilledTable filled = fill(recurrence, row);
    checkFilling(recurrence, filled, row);
    if (filled.diagnostic) {
      checkPlace(*filled.diagnostic,
                 filled.diagnostic->clause == Clause::Base ? baseText : stepText);
    }
  }
  checkJudgement(recurrence);
  checkListing(recurrence, static_cast<Language>(stepText.size() % languageNames.size()));
}

}  // namespace coinline
