#include "lesson/modes/check/shown_run.h"

#include "base/characters.h"
#include "check/program_judge.h"
#include "lesson/modes/mode_rules.h"

namespace coinline {
namespace {

using Awaiting = ProgramCheck::Awaiting;

std::shared_ptr<const RecordedProgram> programOfTable(const Lesson& lesson) {
  std::optional<PrintedTable> table = printedTableOf(lesson);
  if (!table || !table->refusal.empty()) return nullptr;
  return std::make_shared<const RecordedProgram>(
      RecordedProgram{.shown = {*lesson.run().row, std::move(table->recording)},
                      .mayBeWrong = true,
                      .mayAnswerWrongly = false});
}

/// Not by `loadRun`, after which the mode would resume, and come back here.
void loadShownRun(Lesson& lesson) {
  const RunOptions wanted = CheckState::rules.runFor(lesson);
  if (wanted == lesson.activeRun.options()) return;
  lesson.activeRun = {lesson.problem, lesson.run().row, wanted};
  jumpTo(lesson, 0);
}

bool canRecordRow(const Lesson& lesson, const ProgramJudge& judge) {
  return lesson.isIn<CheckState>() &&
         lesson.activeRun.count() <= lesson.problem->defaultMethod->mostItemsToStep &&
         judge.recordingCall(lesson.items());
}

}  // namespace

std::optional<PrintedTable> printedTableOf(const Lesson& lesson) {
  const std::string_view text = checkOf(lesson).printedTable();
  if (isBlank(text)) return std::nullopt;
  return readPrintedTable(text, *lesson.problem, lesson.items());
}

std::optional<Row> offeredRow(const Lesson& lesson) {
  const Finding* finding = checkOf(lesson).finding();
  if (finding == nullptr) return printedTableOf(lesson).value_or(PrintedTable{}).rowOnDiagonal;
  if (finding->rowWithWrongValue.empty() || firstWrongValue(lesson.run())) return std::nullopt;
  return finding->rowWithWrongValue;
}

void showRunOnRow(Lesson& lesson) {
  CheckState& state = checkOf(lesson);
  if (!state.last || !state.last->finding) {
    showRun(lesson, lesson.isIn<CheckState>() ? programOfTable(lesson) : nullptr);
    return;
  }
  ProgramCheck& last = *state.last;
  const Report& report = last.finding->report;
  const RecordedInput* recorded = recordingOn(*lesson.run().row, report);
  const bool records = recorded == nullptr && canRecordRow(lesson, *last.judge);
  last.rowFailure.reset();
  last.awaiting = records ? Awaiting::Recording : Awaiting::Nothing;
  if (!records) last.progress.reset();
  ++state.request;
  showRun(lesson, recorded == nullptr ? nullptr : recordedProgramOf(*recorded, report));
}

void showRun(Lesson& lesson, std::shared_ptr<const RecordedProgram> program) {
  std::shared_ptr<const RecordedProgram>& shown = checkOf(lesson).shown;
  shown = std::move(program);
  if (!lesson.isIn<CheckState>()) return;
  loadShownRun(lesson);
  if (!shown) return;
  if (lesson.trace().hasEvent(1)) {
    seekFault(lesson);
    return;
  }
  // A program with neither a table nor recursion has no steps.
  shown.reset();
  loadShownRun(lesson);
  seekFault(lesson);
}

void seekFault(Lesson& lesson) {
  const auto wrong = checkOf(lesson).shown ? firstWrongValue(lesson.run()) : std::nullopt;
  seek(lesson, wrong ? wrong->step : lesson.trace().lastStep());
}

}  // namespace coinline
