#include "lesson/actions.h"
#include "lesson/modes/build/draft.h"
#include "lesson/modes/mode_rules.h"
#include "lesson/options.h"
#include "lesson/saved_lesson.h"

namespace coinline {
namespace {

void apply(Lesson& lesson, const build::TypeBase& type, Effects&) {
  loadDraft(lesson, type.text, draftOf(lesson).recurrence);
}

void apply(Lesson& lesson, const build::TypeRecurrence& type, Effects&) {
  loadDraft(lesson, draftOf(lesson).base, type.text);
}

void apply(Lesson& lesson, build::Submit, Effects& effects) {
  if (!draftDiagnostic(lesson)) restart(lesson, effects);
}

void switchDraft(Lesson& lesson, std::string base, std::string recurrence) {
  loadDraft(lesson, std::move(base), std::move(recurrence));
  if (!lesson.isIn<BuildState>()) return;
  goToRequestedStep(lesson);
  playIfRequested(lesson);
}

/// While a link's texts cannot be read, its `last-*` options give the table that stays on show.
void applyLastDraft(Lesson& lesson, const OptionValue&) {
  const auto recurrence = requestedText(lesson, "last-recurrence");
  if (!draftOf(lesson).diagnostic || !recurrence) return;
  const BuildState typed = draftOf(lesson);
  loadDraft(lesson, requestedText(lesson, "last-base").value_or(givenBase(lesson)), *recurrence);
  switchDraft(lesson, typed.base, typed.recurrence);
}

constexpr auto options = std::to_array<Option>({
    {.name = "base",
     .scope = OptionScope::Preference,
     .apply =
         [](auto& lesson, auto& value) {
           switchDraft(lesson, value.textOr(givenBase(lesson)), draftOf(lesson).recurrence);
         },
     .link = [](auto& lesson) { return linkText(draftOf(lesson).base, givenBase(lesson)); }},
    {.name = "recurrence",
     .scope = OptionScope::Preference,
     .apply = [](auto& lesson,
                 auto& value) { switchDraft(lesson, draftOf(lesson).base, value.textOr("")); },
     .link = [](auto& lesson) { return linkText(draftOf(lesson).recurrence); }},
    {.name = "last-base",
     .scope = OptionScope::Preference,
     .request = requestText,
     .apply = applyLastDraft,
     .link =
         [](const Lesson& lesson) {
           return draftOf(lesson).diagnostic ? linkText(draftOf(lesson).lastBase, givenBase(lesson))
                                             : std::nullopt;
         }},
    {.name = "last-recurrence",
     .scope = OptionScope::Preference,
     .request = requestText,
     .apply = applyLastDraft,
     .link =
         [](const Lesson& lesson) {
           return draftOf(lesson).diagnostic ? draftOf(lesson).lastRecurrence : LinkValue();
         }},
});

}  // namespace

void build::handle(Lesson& lesson, const Action& action, Effects& effects) {
  std::visit([&](const auto& each) { apply(lesson, each, effects); }, action);
}

const ModeRules BuildState::rules{
    .name = "build",
    .options = options,
    .runFor =
        [](const Lesson& lesson) {
          return RunOptions{.method = lesson.problem->defaultMethod,
                            .recurrence = draftOf(lesson).judged,
                            .allowsOnDemand = false};
        },
    .opensAtResult = true,
    .followProblem = carryDraftOver,
    .hasUnreadText =
        [](const Lesson& lesson) {
          return lesson.isIn<BuildState>() && draftOf(lesson).diagnostic;
        },
};

}  // namespace coinline
