#include "draft.h"

#include <utility>

namespace coinline {

void loadDraft(Lesson& lesson, std::string base, std::string recurrence) {
  Draft& draft = lesson.draft;
  draft.base = std::move(base);
  draft.recurrence = std::move(recurrence);
  auto first = parseExpression(draft.base, Clause::Base);
  auto rest = parseExpression(draft.recurrence, Clause::Recurrence);
  // Not having begun is no fault.
  const auto* blank = std::get_if<Fault>(&rest);
  const bool isBegun = blank == nullptr || blank->flaw != Flaw::Empty;
  if (!isBegun) rest = parseExpression("0", Clause::Recurrence);

  draft.fault.reset();
  for (const auto* parsed : {&rest, &first}) {
    if (const auto* fault = std::get_if<Fault>(parsed)) draft.fault = *fault;
  }
  if (draft.fault) return;
  draft.lastBase = draft.base;
  draft.lastRecurrence = draft.recurrence;
  const Recurrence both{*std::get_if<Expression>(&first), *std::get_if<Expression>(&rest)};
  draft.attempt = std::make_shared<const Attempt>(
      Attempt{both, isBegun ? std::optional(judge(both)) : std::nullopt});
  rerun(lesson);
}

std::optional<Fault> faultIn(const Lesson& lesson) {
  if (lesson.mode != Mode::Build) return std::nullopt;
  return lesson.draft.fault ? lesson.draft.fault : lesson.trace->fault();
}

const Judgement* judgementIn(const Lesson& lesson) {
  const auto& judgement = lesson.trace->judgement();
  return !lesson.draft.fault && judgement ? &*judgement : nullptr;
}

}  // namespace coinline
