// The judge's report, joined with what the program's recorded run adds to it.
#pragma once

#include "check/program_run.h"
#include "check/report.h"

namespace coinline {

struct Finding {
  Report report;
  std::optional<WrongValue> firstWrong{};  ///< On the counterexample.
  /// A counterexample may be too short to fill a cell. This row, if any, then shows a wrong one.
  Row rowWithWrongValue{};

  /// False if the judge could not put the program to the test, which is no fault of the program's.
  bool hasVerdict() const {
    const bool isRunWhole = report.entry.empty();
    return report.obstacle == Obstacle::None || report.obstacle == Obstacle::NoAnswer ||
           (report.obstacle == Obstacle::UnknownInput && isRunWhole);
  }
  /// The line that failed, or else the one that first wrote a wrong value. 0 if neither is known.
  int line() const {
    if (report.failure && report.failure->line > 0) return report.failure->line;
    return firstWrong ? firstWrong->line : 0;
  }
};

Finding findingOf(Report report, const Problem& problem);

/// The report's own recording of the row, if it has one.
const RecordedInput* recordingOn(const Row& row, const Report& report);
/// The report's other recordings help to read this one.
std::shared_ptr<const RecordedProgram> recordedProgramOf(RecordedInput shown, const Report& report);
Run runOfRecording(const RecordedInput& recorded, const Report& report, const Problem& problem);

}  // namespace coinline
