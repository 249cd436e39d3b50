#include "lesson/modes/build/draft.h"

namespace coinline {

std::shared_ptr<const JudgedRecurrence> baseAlone(const Problem& problem) {
  if (!problem.isCoinGame())
    return std::make_shared<const JudgedRecurrence>(
        JudgedRecurrence{{problem.recurrence().base, {}}, std::nullopt});
  const auto base = parseExpression(problem.baseText, Clause::Base);
  return std::make_shared<const JudgedRecurrence>(
      JudgedRecurrence{{*std::get_if<Expression>(&base), {}}, std::nullopt});
}

std::string givenBase(const Lesson& lesson) {
  return clauseTextOf(*lesson.problem, Clause::Base, lesson.preferences.notation);
}

void carryDraftOver(Lesson& lesson, const Problem& before) {
  BuildState& draft = draftOf(lesson);
  draft.lastBase = givenBase(lesson);
  draft.lastRecurrence.clear();
  draft.judged = baseAlone(*lesson.problem);
  const bool isGiven =
      draft.base == clauseTextOf(before, Clause::Base, lesson.preferences.notation);
  loadDraft(lesson, isGiven ? draft.lastBase : draft.base, draft.recurrence);
}

void loadDraft(Lesson& lesson, std::string base, std::string recurrence) {
  BuildState& draft = draftOf(lesson);
  if (recurrence != draft.recurrence) draft.writtenFor = lesson.problem->signature();
  draft.base = std::move(base);
  draft.recurrence = std::move(recurrence);
  const Problem& problem = *lesson.problem;
  const Notation& notation = lesson.preferences.notation;
  const auto first = parseExpression(draft.base, Clause::Base, problem.signature(), notation);
  auto rest = parseExpression(draft.recurrence, Clause::Recurrence, problem.signature(), notation);
  // Not having begun is no error.
  const auto* blank = std::get_if<ExpressionDiagnostic>(&rest);
  const bool isBegun = blank == nullptr || blank->error != ExpressionError::Empty;
  if (!isBegun) rest = Expression();
  draft.diagnostic.reset();
  for (const auto* parsed : {&std::as_const(rest), &first}) {
    if (const auto* diagnostic = std::get_if<ExpressionDiagnostic>(parsed))
      draft.diagnostic = *diagnostic;
  }
  if (draft.diagnostic) return;
  draft.lastBase = draft.base;
  draft.lastRecurrence = draft.recurrence;
  const Recurrence both{*std::get_if<Expression>(&first), *std::get_if<Expression>(&rest)};
  draft.judged = std::make_shared<const JudgedRecurrence>(
      JudgedRecurrence{both, isBegun ? std::optional(problem.judge(problem, both)) : std::nullopt});
  loadRun(lesson, lesson.chosen);
}

std::optional<ExpressionDiagnostic> draftDiagnostic(const Lesson& lesson) {
  if (!lesson.isIn<BuildState>()) return std::nullopt;
  return draftOf(lesson).diagnostic ? draftOf(lesson).diagnostic : lesson.run().filled.diagnostic;
}

std::string draftError(const Lesson& lesson) {
  const auto diagnostic = draftDiagnostic(lesson);
  if (!diagnostic) return {};
  using enum ExpressionError;
  const ExpressionError error = diagnostic->error;
  const bool needsProgram = error == RollingArray || error == ThirdIndex || error == PrefixSums;
  return joinSentences({messageFor(*diagnostic, static_cast<int>(lesson.items().size())),
                        needsProgram ? tr("Or paste the whole program into My code.") : ""});
}

}  // namespace coinline
