#include "lesson/modes/check/judging.h"

#include <algorithm>

#include "check/program_judge.h"
#include "lesson/modes/check/shown_run.h"
#include "lesson/playback.h"
#include "lesson/saved_lesson.h"

namespace coinline {
namespace {

using Awaiting = ProgramCheck::Awaiting;

void endWaiting(ProgramCheck& last) {
  last.awaiting = Awaiting::Nothing;
  last.progress.reset();
}

void showVerdict(Lesson& lesson, ProgramCheck& last, Effects& effects) {
  last.finding = std::make_shared<const Finding>(findingOf(last.judge->report(), *lesson.problem));
  const Row failing = last.finding->hasVerdict() ? last.finding->report.counterexample : Row{};
  if (!failing.empty() && (failing != *lesson.run().row || lesson.input.diagnostic)) {
    keepForUndo(lesson, effects);
    lesson.diagnostics.clear();
    loadText(lesson, inputText(lesson.problem->input.kind, failing, ", "));
    lesson.beforeMistake.isOnTriedRow = true;
  }
  showRunOnRow(lesson);
  if (last.finding->report.answers || !failing.empty()) seekFault(lesson);
}

void goOn(Lesson& lesson, ProgramCheck& last, ProgramJudge judge, Effects& effects) {
  last.judge = std::make_shared<const ProgramJudge>(std::move(judge));
  last.awaiting = Awaiting::Batch;
  last.progress = check::Progress::Judging;
  ++checkOf(lesson).request;
  if (last.judge->isDone()) showVerdict(lesson, last, effects);
}

void take(Lesson&, ProgramCheck& last, check::Progress progress, Effects&) {
  if (last.awaiting == Awaiting::Load) last.progress = progress;
}

void take(Lesson&, ProgramCheck& last, const check::RunnerFault& fault, Effects&) {
  last.fault = fault;
  endWaiting(last);
}

void take(Lesson& lesson, ProgramCheck& last, const Program& program, Effects& effects) {
  const CheckState& state = checkOf(lesson);
  Entries entries = entriesOf(program, *lesson.problem);
  JudgeOptions options{.answers = state.chosenAnswers};
  if (std::ranges::count(entries.names, state.chosenEntry) > 0) options.entry = state.chosenEntry;
  last.entry = options.entry.empty() && entries.isClear ? entries.names.front() : options.entry;
  last.entries = std::move(entries.names);
  last.otherProblem = entries.otherProblem;
  if (lesson.beforeMistake.isOnTriedRow) options.earlierFailure = *lesson.run().row;
  if (last.entry.empty() && !program.failure) {
    endWaiting(last);
    return;
  }
  goOn(lesson, last, ProgramJudge(lesson.problem, program, std::move(options)), effects);
}

void takeRecording(Lesson& lesson, ProgramCheck& last, CallResult result) {
  endWaiting(last);
  const bool wasPlaying = lesson.playback.playing;
  Recording recording = std::exchange(result.recording, {}).value_or(Recording{});
  if (result.kind != CallResult::Kind::Returned) last.rowFailure = std::move(result);
  showRun(lesson,
          recordedProgramOf({*lesson.run().row, std::move(recording)}, last.finding->report));
  if (wasPlaying) playFromStart(lesson);
}

void take(Lesson& lesson, ProgramCheck& last, const check::BatchResults& batch, Effects& effects) {
  assert(!batch.results.empty());
  if (last.awaiting == Awaiting::Recording) {
    takeRecording(lesson, last, batch.results.front());
    return;
  }
  ProgramJudge judge = *last.judge;
  judge.take(batch.results, batch.milliseconds);
  goOn(lesson, last, std::move(judge), effects);
}

}  // namespace

void check::handle(Lesson& lesson, const RunnerReply& reply, Effects& effects) {
  CheckState& state = checkOf(lesson);
  if (!state.last || !awaitsProgram(lesson) || reply.request != state.request) return;
  ProgramCheck& last = *state.last;
  std::visit([&](const auto& content) { take(lesson, last, content, effects); }, reply.content);
}

bool awaitsProgram(const Lesson& lesson) {
  const std::optional<ProgramCheck>& last = checkOf(lesson).last;
  return last && last->awaiting != Awaiting::Nothing;
}

std::optional<ProgramRequest> programRequestOf(const Lesson& lesson) {
  const CheckState& state = checkOf(lesson);
  if (!state.last || !awaitsProgram(lesson)) return std::nullopt;
  const ProgramCheck& last = *state.last;
  ProgramRequest request{state.request, last.source, std::nullopt};
  if (last.awaiting == Awaiting::Batch) request.batch = last.judge->batch();
  if (last.awaiting != Awaiting::Recording) return request;
  if (const auto call = last.judge->recordingCall(lesson.items()))
    request.batch = Batch{{*call}, call->mostMilliseconds};
  return request;
}

void startCheck(Lesson& lesson) {
  CheckState& state = checkOf(lesson);
  state.last = ProgramCheck{state.source};
  ++state.request;
  showRun(lesson, nullptr);
  seek(lesson, 0);
}

void stopCheck(Lesson& lesson) {
  std::optional<ProgramCheck>& last = checkOf(lesson).last;
  if (!last || !awaitsProgram(lesson)) return;
  last->wasStopped = !last->finding;
  endWaiting(*last);
}

void forgetCheck(Lesson& lesson) {
  checkOf(lesson).last.reset();
  showRunOnRow(lesson);
}

}  // namespace coinline
