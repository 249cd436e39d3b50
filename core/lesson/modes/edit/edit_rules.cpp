#include "base/characters.h"
#include "lesson/modes/mode_rules.h"
#include "lesson/saved_lesson.h"
#include "lesson/wording.h"

namespace coinline {
namespace {

using namespace edit;

void apply(Lesson& lesson, Begin, Effects& effects) {
  lesson.diagnostics.clear();
  if (!lesson.custom) {
    keepForUndo(lesson, effects);
    const ScopedWording wording(lesson);
    changeProblem(lesson, textsOf(*lesson.problem));
  }
  switchTo(lesson, Modes::indexOf<EditState>, lesson.chosen);
}

template <class Part>
void change(Lesson& lesson, Part CustomTexts::* part, Part value) {
  if (!lesson.custom) return;
  CustomTexts texts = *lesson.custom;
  texts.*part = std::move(value);
  lesson.diagnostics.clear();
  changeProblem(lesson, std::move(texts));
}

void apply(Lesson& lesson, const TypeText& type, Effects&) {
  change(lesson, type.field, type.text);
}
void apply(Lesson& lesson, ChooseInput choose, Effects&) {
  change(lesson, &CustomTexts::input, choose.kind);
}
void apply(Lesson& lesson, ChooseTable choose, Effects&) {
  change(lesson, &CustomTexts::table, choose.shape);
}

void apply(Lesson& lesson, Finish, Effects&) {
  if (!problemError(lesson).empty()) return;
  switchTo(lesson, Modes::indexOf<WatchState>, lesson.chosen);
  playFromStart(lesson);
}

}  // namespace

std::string problemError(const Lesson& lesson) {
  if (const auto& fault = lesson.run().problemFault)
    return messageFor(*fault, static_cast<int>(lesson.items().size()));
  if (!lesson.custom) return {};
  for (const auto& [name, words] : {std::pair{tr("Title"), &lesson.custom->title},
                                    std::pair{tr("Statement"), &lesson.custom->statement},
                                    std::pair{tr("What a cell means"), &lesson.custom->meaning}}) {
    if (characterCount(*words) > longestProblemWords)
      return format(tr("“{0}” is longer than the limit of {1} characters."), name,
                    grouped(longestProblemWords));
  }
  return {};
}

std::optional<Diagnostic> refusalOfProblem(const Lesson& lesson) {
  std::string error = problemError(lesson);
  if (error.empty()) return std::nullopt;
  return Diagnostic{.cause = Cause::BadOption,
                    .token = std::move(error),
                    .describe = [](const Diagnostic& self) { return self.token; }};
}

void edit::handle(Lesson& lesson, const Action& action, Effects& effects) {
  std::visit([&](const auto& each) { apply(lesson, each, effects); }, action);
}

const ModeRules EditState::rules{
    .name = "edit",
    .suits = [](const Problem& problem) { return problem.name == customName; },
    .runFor = [](const Lesson& lesson) { return RunOptions{lesson.problem->defaultMethod}; },
    .opensAtResult = true,
    .hasUnreadText = [](const Lesson& lesson) { return !problemError(lesson).empty(); },
};

}  // namespace coinline
