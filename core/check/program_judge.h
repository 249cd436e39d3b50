// Judges a program by its answers: tiny inputs first, then seeded and large ones. It runs nothing,
// but asks for one batch of calls after another. That is evidence, not proof.
#pragma once

#include "check/report.h"

namespace coinline {

struct JudgeOptions {
  double mostMilliseconds = 10'000;     ///< For all its calls.
  std::string entry{};                  ///< One of `entriesOf`, if the student has chosen.
  std::optional<AnswerKind> answers{};  ///< The same.
};

/// Stands among the names of functions for the whole program, run on standard input.
inline constexpr std::string_view standardInputEntry = "stdin";

struct Entries {
  std::vector<std::string>
      names{};  ///< All that could be called with the problem's input, the likeliest first.
  bool isClear = false;  ///< Otherwise the student must choose.
};

Entries entriesOf(const Program& program, const Problem& problem);

/// A value: copies go on separately.
class ProgramJudge {
 public:
  /// A program that loads needs an entry, either clear or chosen.
  ProgramJudge(std::shared_ptr<const Problem> problem, Program program, JudgeOptions options);

  /// What it waits for. No calls once it is done.
  const Batch& batch() const;
  /// Of the batch's first calls, with the time that passed meanwhile.
  void take(std::vector<CallResult> results, double milliseconds);

  bool isDone() const { return batch().calls.empty(); }
  int inputsTried() const;
  /// Once it is done.
  const Report& report() const;
  /// Records the program on any row, called in the way that the judge found. Nothing if it cannot.
  std::optional<Call> recordingCall(Values row) const;
};

}  // namespace coinline
