#include "check/finding.h"

#include <algorithm>

namespace coinline {

const RecordedInput* recordingOn(const Row& row, const Report& report) {
  const auto found = std::ranges::find(report.recordings, row, &RecordedInput::row);
  return found == report.recordings.end() ? nullptr : &*found;
}

std::shared_ptr<const RecordedProgram> recordedProgramOf(RecordedInput shown,
                                                         const Report& report) {
  RecordedProgram program{.shown = std::move(shown),
                          .mayBeWrong = report.status != CheckStatus::Right && !report.passesAlone,
                          .answers = report.answers,
                          .passesAlone = report.passesAlone};
  program.mayAnswerWrongly =
      report.status == CheckStatus::Wrong && program.shown.row == report.counterexample;
  for (const RecordedInput& other : report.recordings) {
    if (other.row != program.shown.row) program.others.push_back(other);
  }
  return std::make_shared<const RecordedProgram>(std::move(program));
}

Run runOfRecording(const RecordedInput& recorded, const Report& report, const Problem& problem) {
  return runOfProgram(
      problem, std::make_shared<const Row>(recorded.row),
      {.method = problem.defaultMethod, .program = recordedProgramOf(recorded, report)});
}

Finding findingOf(Report report, const Problem& problem) {
  Finding finding{std::move(report)};
  if (finding.report.status == CheckStatus::Right) return finding;
  // The counterexample comes first, and the others get shorter.
  for (const RecordedInput& recorded : finding.report.recordings) {
    const std::optional<WrongValue> wrong =
        firstWrongValue(runOfRecording(recorded, finding.report, problem));
    if (!wrong) continue;
    if (recorded.row == finding.report.counterexample) {
      finding.firstWrong = wrong;
      break;
    }
    finding.rowWithWrongValue = recorded.row;
  }
  return finding;
}

}  // namespace coinline
