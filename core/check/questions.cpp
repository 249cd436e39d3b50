#include "check/questions.h"

#include "problems/coins/coin_game.h"
#include "problems/engine/definition.h"

namespace coinline {

std::span<const AnswerKind> answerKindsOf(const Problem& problem) {
  static constexpr std::array kinds{AnswerKind::TieWins, AnswerKind::Strict, AnswerKind::Total,
                                    AnswerKind::Lead, AnswerKind::Number};
  if (problem.isCoinGame() || problem.definition->isLead) return std::span(kinds).first(4);
  return std::span(kinds).last(1);
}

Phrase titleOf(AnswerKind kind) {
  switch (kind) {
    case AnswerKind::TieWins: return tr("A tie wins");
    case AnswerKind::Strict: return tr("A strict win");
    case AnswerKind::Total: return tr("The total");
    case AnswerKind::Lead: return tr("The lead");
    case AnswerKind::Number: break;
  }
  return tr("The value");
}

Value TestCase::numberFor(AnswerKind kind) const {
  if (kind == AnswerKind::TieWins) return value >= 0 ? 1 : 0;
  if (kind == AnswerKind::Strict) return value > 0 ? 1 : 0;
  return kind == AnswerKind::Total ? firstTotal() : value;
}

ProgramAnswer TestCase::expected(AnswerKind kind) const {
  if (asksWhoWins(kind)) return numberFor(kind) == 1;
  return numberFor(kind);
}

bool TestCase::isAnsweredBy(const ProgramAnswer& answer, AnswerKind kind) const {
  if (const bool* wins = std::get_if<bool>(&answer))
    return asksWhoWins(kind) && *wins == (numberFor(kind) == 1);
  const Value* number = std::get_if<Value>(&answer);
  return number != nullptr && *number == numberFor(kind);
}

std::optional<TestCase> testCaseFor(const Problem& problem, Row row) {
  if (problem.isCoinGame()) {
    const Value lead = rightAnswersFor(row).gap;
    return TestCase{std::move(row), lead};
  }
  if (problem.unreadable != nullptr) return std::nullopt;
  const FilledTable filled = fill(problem.recurrence(), row);
  if (filled.diagnostic) return std::nullopt;
  return TestCase{std::move(row), filled.table.whole()};
}

}  // namespace coinline
