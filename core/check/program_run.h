// A program's own recorded run as a Run, to be stepped with the lesson's pictures.
#pragma once

#include "check/recording.h"
#include "check/report.h"
#include "problems/problem.h"

namespace coinline {

/// A recording, and all that helps to read it.
struct RecordedProgram {
  RecordedInput shown;
  std::vector<RecordedInput> others{};  ///< The same program on other rows.
  /// Only then may a value be marked: the judge found it wrong, or it is a printed table.
  bool mayBeWrong = false;
  bool mayAnswerWrongly = true;         ///< On the row that is shown.
  std::optional<AnswerKind> answers{};  ///< The question that it was judged on.
  bool passesAlone = false;  ///< It fails only after other calls, and no recording has those.
};

/// `options.program` must be set, and shown on this row. If there is nothing to step through, the
/// trace has no events.
Run runOfProgram(const Problem& problem, std::shared_ptr<const Row> row, const RunOptions& options);

/// "Your dp".
std::string titleOfProgramRun(const Run& run);

struct SourceLines {
  int first = 0;  ///< From 1, and 0 if there are none.
  int last = 0;

  bool operator==(const SourceLines&) const = default;
};

/// Those that made the step.
SourceLines linesAt(const Run& run, Step step);

struct WrongValue {
  Step step;
  Interval cell;  ///< As the lesson counts, whatever the program's own indices.
  int line;       ///< 0 in a printed table.
  Value got;
  Value expected;
};

/// Nothing unless it can tell what the values mean, and one is wrong.
std::optional<WrongValue> firstWrongValue(const Run& run);
/// Whether it could tell.
bool knowsMeaning(const Run& run);

}  // namespace coinline
