// The input is a recurrence and, after "@", perhaps a base case.
#include <algorithm>
#include <optional>

#include "fuzz.h"
#include "judge.h"
#include "methods.h"
#include "own_code.h"
#include "spelling.h"

namespace coinline {
namespace {

void checkPlace(const Fault& fault, std::string_view text) {
  require(fault.start + fault.length <= text.size(), "a fault lies inside the text");
  require(isUtf8(fault.token) && fault.token.size() < 100, "a token suits a message");
  require((fault.flaw == Flaw::NeedsSymbol) != fault.wanted.empty(), "a needed symbol is named");
  require(!fault.token.empty() || fault.flaw <= Flaw::TooLong || fault.flaw == Flaw::NeedsValue,
          "a fault quotes something");
  if (!isUtf8(text)) return;
  const std::string_view before = text.substr(0, fault.start);
  require(isUtf8(before) && isUtf8(text.substr(fault.start, fault.length)),
          "a fault lies on character boundaries");
  const std::size_t characters =
      std::ranges::count_if(before, [](char byte) { return (byte & 0xC0) != 0x80; });
  require(fault.column == characters + 1, "the column counts characters");
}

/// Spacing and brackets can carry what the core wrote past a limit, but nothing else may be wrong.
std::optional<Expression> readBack(std::string_view text) {
  const auto parsed = parseExpression(text, Clause::Recurrence);
  const Fault* fault = std::get_if<Fault>(&parsed);
  if (fault == nullptr) return *std::get_if<Expression>(&parsed);
  require(fault->flaw == Flaw::TooLong || fault->flaw == Flaw::TooDeep, "what is written reads");
  return std::nullopt;
}

std::optional<Expression> read(std::string_view text, Clause clause) {
  const auto parsed = parseExpression(text, clause);
  if (const Fault* fault = std::get_if<Fault>(&parsed)) {
    require(fault->clause == clause, "a fault names its clause");
    checkPlace(*fault, text);
    return std::nullopt;
  }
  const Expression& expression = *std::get_if<Expression>(&parsed);
  if (const auto again = readBack(spell(expression))) {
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

void checkFilling(const Recurrence& recurrence, const Filling& filling, Coins row) {
  const int n = static_cast<int>(row.size());
  int cells = 0;
  for (int length = 1; length <= n; ++length) {
    for (Interval cell{0, length - 1}; cell.j < n; ++cell.i, ++cell.j, ++cells) {
      if (cells == filling.filled) {
        require(filling.fault && filling.fault->cell == cell, "a fault names the next cell");
        return;
      }
      require(std::abs(filling.table[cell]) < exactLimit, "values stay exact");
      checkWorking(recurrence, row, filling.table, cell);
    }
  }
  require(!filling.fault, "a full table has no fault");
}

void checkJudgement(const Recurrence& recurrence) {
  const Judgement judgement = judge(recurrence);
  const Row& row = judgement.counterexample;
  require(judgement.rowsChecked > 0, "rows are checked");
  require(row.empty() == (judgement.computes == judgement.nearest), "only the wrong are refuted");
  if (row.empty()) return;
  require(staysExact(row), "a counterexample can be loaded");
  const Score score = *solve(row, gapMethod);
  const Coin right = judgement.nearest == Measure::Gap ? score.gap() : score.first;
  const Filling filling = fill(recurrence, row);
  require(filling.fault || filling.table.whole() != right, "a counterexample refutes");
}

void checkListing(const Recurrence& recurrence, Language language) {
  const auto lines = listingOf(recurrence, Measure::Total, language, 2);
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
    const Filling filling = fill(recurrence, row);
    checkFilling(recurrence, filling, row);
    if (filling.fault) {
      checkPlace(*filling.fault, filling.fault->clause == Clause::Base ? baseText : stepText);
    }
  }
  checkJudgement(recurrence);
  checkListing(recurrence, static_cast<Language>(stepText.size() % languageNames.size()));
}

}  // namespace coinline
