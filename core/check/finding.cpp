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
                          .mayBeWrong = report.status != CheckStatus::Right,
                          .answers = report.answers};
  for (const RecordedInput& other : report.recordings) {
    if (other.row != program.shown.row) program.others.push_back(other);
  }
  return std::make_shared<const RecordedProgram>(std::move(program));
}

Finding findingOf(Report report, const Problem& problem) {
  std::optional<WrongValue> firstWrong;
  if (const RecordedInput* failing = recordingOn(report.counterexample, report)) {
    firstWrong = firstWrongValue(runOfProgram(
        problem, std::make_shared<const Row>(failing->row),
        {.method = problem.defaultMethod, .program = recordedProgramOf(*failing, report)}));
  }
  return {std::move(report), firstWrong};
}

}  // namespace coinline
