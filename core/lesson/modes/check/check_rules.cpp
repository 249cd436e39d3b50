#include <algorithm>

#include "base/characters.h"
#include "lesson/modes/check/judging.h"
#include "lesson/modes/check/shown_run.h"
#include "lesson/modes/mode_rules.h"
#include "lesson/saved_lesson.h"

namespace coinline {
namespace {

using namespace check;

SourceKind kindOf(std::string_view text, const Source& source) {
  if (isBlank(text)) return SourceKind::Blank;
  if (looksLikeTable(text)) return SourceKind::Table;
  if (source.language == Language::Python || source.language == Language::JavaScript)
    return SourceKind::Runnable;
  return source.language || !source.otherLanguage.empty() ? SourceKind::NeedsCommand
                                                          : SourceKind::Unknown;
}

/// Keeps the text in any case.
void loadProgramText(Lesson& lesson, std::string text) {
  CheckState& state = checkOf(lesson);
  state.text = std::move(text);
  state.chosenAnswers.reset();
  const bool isTooLong = characterCount(state.text) > longestSource;
  state.source = isTooLong ? Source{} : readSource(state.text);
  state.kind = isTooLong ? SourceKind::TooLong : kindOf(state.text, state.source);
}

/// The verdict and its picture stay while the student mends the program.
void apply(Lesson& lesson, const TypeProgram& type, Effects&) {
  loadProgramText(lesson, type.text);
  stopCheck(lesson);
  const CheckState& state = checkOf(lesson);
  const bool isProgram = state.kind == SourceKind::Runnable || state.kind == SourceKind::Unknown;
  if (!isProgram || state.finding() == nullptr) forgetCheck(lesson);
}

void apply(Lesson& lesson, const TypeTable& type, Effects&) {
  checkOf(lesson).table = type.text;
  showRunOnRow(lesson);
}

void apply(Lesson& lesson, RunProgram, Effects&) {
  const CheckState& state = checkOf(lesson);
  if (state.kind == SourceKind::Runnable) {
    startCheck(lesson);
  } else {
    forgetCheck(lesson);
  }
}

void apply(Lesson& lesson, Stop, Effects&) { stopCheck(lesson); }

void apply(Lesson& lesson, ChooseEntry choose, Effects& effects) {
  CheckState& state = checkOf(lesson);
  if (!state.last) return;
  state.chosenEntry = state.last->entries[choose.index];
  state.chosenAnswers.reset();
  apply(lesson, RunProgram{}, effects);
}

void apply(Lesson& lesson, ChooseAnswers choose, Effects& effects) {
  checkOf(lesson).chosenAnswers = answerKindsOf(*lesson.problem)[choose.index];
  apply(lesson, RunProgram{}, effects);
}

void apply(Lesson& lesson, UseOfferedRow, Effects& effects) {
  const std::optional<Row> row = offeredRow(lesson);
  if (!row) return;
  keepForUndo(lesson, effects);
  loadText(lesson, inputText(lesson.problem->input.kind, *row, ", "));
  seekFault(lesson);
}

/// A line or two of code may only be giving a row.
bool isWholeProgram(const Lesson& lesson, std::string_view text) {
  if (characterCount(text) > longestSource) return false;
  const SourceKind kind = kindOf(text, readSource(text));
  return (kind == SourceKind::Runnable || kind == SourceKind::NeedsCommand) &&
         (std::ranges::count(text, '\n') > 2 || !readInput(text, lesson.problem->input));
}

/// Undo could not bring back a program that this replaced.
bool takePaste(Lesson& lesson, const std::string& text) {
  if (!isWholeProgram(lesson, text)) return false;
  lesson.diagnostics.clear();
  if (checkOf(lesson).kind == SourceKind::Blank) {
    loadProgramText(lesson, text);
    return true;
  }
  lesson.diagnostics.push_back(badOption("", "", [](const Diagnostic&) {
    return format(tr("That is a program. To replace yours, empty its box first."));
  }));
  return true;
}

void carryCheckOver(Lesson& restored, const Lesson& before) {
  CheckState& state = checkOf(restored);
  if (state.text != checkOf(before).text || restored.problem->name != before.problem->name ||
      restored.custom != before.custom)
    return;
  std::string table = std::move(state.table);
  state = checkOf(before);
  state.shown.reset();
  if (state.table.empty()) state.table = std::move(table);
  if (!restored.isIn<CheckState>()) stopCheck(restored);
  showRunOnRow(restored);
}

constexpr auto options = std::to_array<Option>({
    {.name = "source",
     .scope = OptionScope::Preference,
     .apply =
         [](Lesson& lesson, const OptionValue& value) {
           if (value.textOr("") == checkOf(lesson).text) return;
           loadProgramText(lesson, value.textOr(""));
           forgetCheck(lesson);
         },
     .link = [](auto& lesson) { return linkText(checkOf(lesson).text); }},
});

}  // namespace

void check::handle(Lesson& lesson, const Action& action, Effects& effects) {
  std::visit([&](const auto& each) { apply(lesson, each, effects); }, action);
}

const ModeRules CheckState::rules{
    .name = "check",
    .options = options,
    .runFor =
        [](const Lesson& lesson) {
          return RunOptions{.method = lesson.problem->defaultMethod,
                            .program = checkOf(lesson).shown,
                            .allowsOnDemand = false};
        },
    .followRow = showRunOnRow,
    .resume =
        [](Lesson& lesson) { checkOf(lesson).shown ? seekFault(lesson) : showRunOnRow(lesson); },
    .takePaste = takePaste,
    .forgetRow = [](Lesson& lesson) { checkOf(lesson).shown.reset(); },
    .followProblem =
        [](Lesson& lesson, const Problem&) {
          CheckState& state = checkOf(lesson);
          state.last.reset();
          state.shown.reset();
          state.chosenAnswers.reset();
        },
    .beforeSwitch =
        [](Lesson& lesson, bool keepsMode) {
          if (!keepsMode) stopCheck(lesson);
        },
    .hasUnreadText =
        [](const Lesson& lesson) { return checkOf(lesson).kind == SourceKind::TooLong; },
    .save = [](const Lesson& lesson,
               std::vector<Setting>& saved) { saveIfSet(saved, "table", checkOf(lesson).table); },
    .restore =
        [](Lesson& lesson, std::string_view name, const std::string& value) {
          if (name != "table") return;
          checkOf(lesson).table = value;
          showRunOnRow(lesson);
        },
    .carryOver = carryCheckOver,
};

}  // namespace coinline
