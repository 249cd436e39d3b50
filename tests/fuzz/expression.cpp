// The input is a recurrence and, after "@", perhaps a base case. It is read for every shape of
// table, and its length picks the kind of input. A "~" stands for a line break, as in the seeds.
#include "base/characters.h"
#include "fuzz.h"
#include "problems/coins/coin_game.h"
#include "recurrence/code_printer.h"
#include "recurrence/judge.h"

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
  const std::string_view line =
      before.substr(diagnostic.line == 0 ? 0 : before.find_last_of("\r\n") + 1);
  const std::size_t characters =
      std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80; });
  require(diagnostic.column == characters + 1, "the column counts characters");
}

/// Spacing and brackets can carry what the core wrote past a limit, but nothing else may be wrong.
std::optional<Expression> readBack(std::string_view text, Clause clause, Signature signature) {
  const auto parsed = parseExpression(text, clause, signature);
  const ExpressionDiagnostic* diagnostic = std::get_if<ExpressionDiagnostic>(&parsed);
  if (diagnostic == nullptr) return *std::get_if<Expression>(&parsed);
  require(diagnostic->error == ExpressionError::TooLong ||
              diagnostic->error == ExpressionError::TooDeep,
          "what is written reads");
  return std::nullopt;
}

void checkTree(const std::vector<Term>& terms) {
  require(!terms.empty() && terms.size() <= mostTerms, "the terms are within their limit");
  std::vector<int> uses(terms.size());
  for (int place = 0; place < std::ssize(terms); ++place) {
    const Term& term = terms[place];
    if (term.operation < Operation::Element) continue;
    require(std::max({term.left, term.right, term.condition}) < place, "operands come first");
    ++uses[term.left];
    if (term.right != term.left) ++uses[term.right];
    if (term.condition >= 0) ++uses[term.condition];
  }
  require(std::ranges::count(uses, 1) + 1 == std::ssize(terms), "the terms make one tree");
}

std::optional<Expression> read(std::string_view text, Clause clause, Signature signature) {
  const auto parsed = parseExpression(text, clause, signature);
  if (const ExpressionDiagnostic* diagnostic = std::get_if<ExpressionDiagnostic>(&parsed)) {
    require(diagnostic->clause == clause, "a fault names its clause");
    require(isUtf8(messageFor(*diagnostic, 1)), "a fault has a message");
    checkPlace(*diagnostic, text);
    return std::nullopt;
  }
  checkTree(std::get_if<Expression>(&parsed)->terms());
  return *std::get_if<Expression>(&parsed);
}

void checkWorking(const Recurrence& recurrence, Values row, const Triangle<Value>& table,
                  Interval cell) {
  const Working working = workingOf(recurrence, row, table, cell);
  for (const Read& read : working.reads) {
    require(read.cell.length() > 0 && read.cell.length() < cell.length(), "reads are shorter");
    require(read.value == table[read.cell], "a read holds the table's value");
    require(std::ranges::count(working.reads, read) == 1, "reads are distinct");
  }
  const bool isPlain =
      std::ranges::all_of(recurrence.expressionFor(cell).terms(),
                          [](const Term& term) { return term.operation < Operation::Equal; });
  if (const auto sum = isPlain ? readBack(working.withValues, Clause::Base, {}) : std::nullopt)
    require(fill({*sum, {}}, Row{0}).table.whole() == table[cell], "the working gives the value");
}

/// In the order of filling.
std::vector<Interval> cellsOf(Signature signature, Values row) {
  const int n = itemCount(signature.input, row);
  std::vector<Interval> cells;
  for (int length = 1; length <= n; ++length) {
    for (Interval cell{0, length - 1}; cell.j < n; ++cell.i, ++cell.j) {
      if (hasCell(signature.table, cell, n)) cells.push_back(cell);
    }
  }
  return cells;
}

bool isTooCostly(const FilledTable& filled) {
  return filled.diagnostic && filled.diagnostic->error == ExpressionError::TooCostly;
}

void checkAlike(const FilledTable& one, const FilledTable& other, std::span<const Interval> cells,
                const char* claim) {
  if (isTooCostly(one) || isTooCostly(other)) return;
  require(one.cellsWritten == other.cellsWritten, claim);
  for (const Interval cell : cells.first(one.cellsWritten))
    require(one.table[cell] == other.table[cell], claim);
}

/// In a line, an index that stands alone is read as the one that moves, whatever its name.
bool namesOnlyTheFixedEnd(const Expression& expression) {
  const TableShape table = expression.signature().table;
  const Operation moving = table == TableShape::Suffix ? Operation::First : Operation::Last;
  return table != TableShape::Interval &&
         std::ranges::count(expression.terms(), moving, &Term::operation) == 0;
}

void checkFilling(const Recurrence& recurrence, const FilledTable& filled, Values row) {
  const Signature signature = recurrence.signature();
  const std::vector<Interval> cells = cellsOf(signature, row);
  require(filled.diagnostic ? filled.diagnostic->cell == cells.at(filled.cellsWritten)
                            : filled.cellsWritten == std::ssize(cells),
          "a fault names the next cell");
  if (isTooCostly(filled) || filled.work > 100'000) return;
  for (const Interval cell : std::span(cells).first(filled.cellsWritten)) {
    require(std::abs(filled.table[cell]) < exactLimit, "values stay exact");
    checkWorking(recurrence, row, filled.table, cell);
  }
  std::vector<Event> events;
  checkAlike(filled, fill(recurrence, row, {&events}), cells, "recording changes nothing");

  const auto step = readBack(toString(recurrence.step), Clause::Recurrence, signature);
  // The spelling has no calls, and only a function is held to a guard such as "j - i < 2".
  if (step && !namesOnlyTheFixedEnd(recurrence.step) &&
      !(recurrence.step.isRecursive() && filled.diagnostic))
    checkAlike(filled, fill({recurrence.base, *step}, row), cells, "spelling keeps the values");
}

void checkJudgement(const Recurrence& recurrence) {
  const Judgement judgement = judge(recurrence, rightAnswersFor);
  const Row& row = judgement.counterexample;
  require(judgement.rowsChecked > 0, "rows are checked");
  require(row.empty() == (judgement.computes == judgement.nearest), "only the wrong are refuted");
  if (row.empty()) return;
  require(staysExact(row), "a counterexample can be loaded");
  const Value right = rightAnswersFor(row).in(judgement.nearest);
  const FilledTable filled = fill(recurrence, row);
  require(filled.diagnostic || filled.table.whole() != right, "a counterexample refutes");
}

void checkCode(const Expression& step, Language language) {
  CodeNeeds needs;
  std::string code;
  for (const std::string& line : printCode(step, Clause::Recurrence, {language}, needs))
    code += line;
  if (std::ranges::count(step.terms(), Operation::Character, &Term::operation) > 0) return;
  require(std::ranges::count(code, '(') == std::ranges::count(code, ')'), "brackets pair up");
  require(code.find("--") == std::string::npos, "two signs never make a decrement");
}

void checkFor(Signature signature, std::string_view baseText, std::string_view stepText) {
  const auto step = read(stepText, Clause::Recurrence, signature);
  const auto base = read(baseText, Clause::Base, signature);
  if (!step || !base) return;

  const Recurrence recurrence{*base, *step};
  const bool takesAny = signature.input == InputKind::Numbers;
  for (const Row& row : {Row{2, takesAny ? -1 : 1, takesAny ? 0 : 2, 3},
                         takesAny ? Row{exactLimit / 2, 1 - exactLimit / 2} : Row{97, 98}}) {
    const FilledTable filled = fill(recurrence, row);
    checkFilling(recurrence, filled, row);
    if (filled.diagnostic) {
      checkPlace(*filled.diagnostic,
                 filled.diagnostic->clause == Clause::Base ? baseText : stepText);
    }
  }
  if (signature == Signature{}) checkJudgement(recurrence);
  checkCode(*step, static_cast<Language>(stepText.size() % languageNames.size()));
}

}  // namespace

void checkInput(std::string_view input) {
  std::string text(input);
  std::ranges::replace(text, '~', '\n');
  std::string_view rest = text;
  const std::string_view stepText = takeUntil(rest, '@');
  const auto kind = static_cast<InputKind>(input.size() % inputKindNames.size());
  for (const TableShape table : {TableShape::Interval, TableShape::Suffix, TableShape::Prefix})
    checkFor({table, kind}, rest.empty() ? "a[i]" : rest, stepText);
}

}  // namespace coinline
