// Judges a program by its answers: tiny inputs first, then seeded and large ones. It runs nothing,
// but asks for one batch of calls after another. That is evidence, not proof.
#pragma once

#include "check/entries.h"
#include "check/probes.h"
#include "check/report.h"
#include "check/trial_plan.h"
#include "recurrence/shrinker.h"

namespace coinline {

struct JudgeOptions {
  double mostMilliseconds = 10'000;     ///< For all its calls.
  std::string entry{};                  ///< One of `entriesOf`, if the student has chosen.
  std::optional<AnswerKind> answers{};  ///< The same.
  Row earlierFailure{};                 ///< Tried last, however little time the plan had.
};

/// A value: copies go on separately.
class ProgramJudge {
 public:
  /// A program that loads needs an entry, either clear or chosen.
  ProgramJudge(std::shared_ptr<const Problem> problem, Program program, JudgeOptions options);

  /// What it waits for. No calls once it is done.
  const Batch& batch() const { return batch_; }
  /// Of the batch's first calls, with the time that passed meanwhile.
  void take(std::vector<CallResult> results, double milliseconds);

  bool isDone() const { return batch().calls.empty(); }
  int inputsTried() const { return inputsTried_; }
  /// Once it is done.
  const Report& report() const { return report_; }
  /// Records the program on any row, called in the way that the judge found. Nothing if it cannot.
  std::optional<Call> recordingCall(Values row) const;

 private:
  enum class Phase : std::uint8_t { Probing, Trying, Confirming, Shrinking, Recording, Done };

  /// A call that is cut off after fewer milliseconds says nothing about the program.
  static constexpr double leastPatience = 1000;

  // Each `ask` fills the batch or moves to another phase, and its `take` gets the results.
  void askForMore();
  void askProbes();
  void askTrials();
  void askConfirmation();
  void askSmallerRows();
  void askRecordings();
  void takeProbes(std::span<const CallResult> results);
  void takeTrials(std::span<const CallResult> results, double milliseconds);
  void takeConfirmation(const CallResult& result);
  void takeSmallerRows(std::span<const CallResult> results);
  void takeRecordings(std::vector<CallResult>& results);

  void startTrials();
  void restartTrials();
  void startRecording();
  void takeFailure(const TestCase& test, const CallResult& result);
  bool mayExpectEvenCount() const;
  void conclude();
  void giveUp(Obstacle obstacle);
  void describe(const TestResult& failure);

  void ask(TestCase test, bool startsFresh, double mostMilliseconds);
  bool passes(const TestCase& test, const CallResult& result);
  bool isCutOff(const CallResult& result) const;
  std::optional<TestCase> nextSmallerCase(Shrinker& shrinker) const;
  double millisecondsLeft() const { return options_.mostMilliseconds - spent_; }
  double patience(const Convention& convention) const;

  std::shared_ptr<const Problem> problem_;
  Program program_;
  JudgeOptions options_;
  Phase phase_ = Phase::Probing;
  Batch batch_;
  std::vector<TestCase> asked_;  ///< One for each of the batch's calls.
  double spent_ = 0;
  int inputsTried_ = 0;
  int timeouts_ = 0;

  Prober prober_;
  Interpretation found_;
  TrialPlan plan_;
  std::vector<TestResult> failedProbes_;
  bool isAlwaysFresh_ = false;
  TestResult failure_;
  /// Put aside while the program is tried on even counts alone.
  TestResult oddFailure_;
  Shrinker shrinker_;
  double endOfShrinking_ = 0;
  std::vector<Row> rowsToRecord_;
  Report report_;
};

}  // namespace coinline
