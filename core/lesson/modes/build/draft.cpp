#include "lesson/modes/build/draft.h"

namespace coinline {

std::shared_ptr<const JudgedRecurrence> usualBaseAlone() {
  const auto base = parseExpression(usualBase, Clause::Base);
  return std::make_shared<const JudgedRecurrence>(
      JudgedRecurrence{{*std::get_if<Expression>(&base), {}}, std::nullopt});
}

void loadDraft(Lesson& lesson, std::string base, std::string recurrence) {
  BuildState& draft = draftOf(lesson);
  draft.base = std::move(base);
  draft.recurrence = std::move(recurrence);
  const auto first = parseExpression(draft.base, Clause::Base);
  auto rest = parseExpression(draft.recurrence, Clause::Recurrence);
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
  draft.judged = std::make_shared<const JudgedRecurrence>(JudgedRecurrence{
      both, isBegun ? std::optional(judge(both, lesson.problem->solve)) : std::nullopt});
  loadRun(lesson, lesson.chosen);
}

std::optional<ExpressionDiagnostic> draftDiagnostic(const Lesson& lesson) {
  if (!lesson.isIn<BuildState>()) return std::nullopt;
  return draftOf(lesson).diagnostic ? draftOf(lesson).diagnostic : lesson.run().filled.diagnostic;
}

std::string draftError(const Lesson& lesson) {
  const auto diagnostic = draftDiagnostic(lesson);
  return diagnostic ? messageFor(*diagnostic, lesson.run().count()) : "";
}

}  // namespace coinline
