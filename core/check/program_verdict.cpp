// The judge from a failure on: it confirms it, shrinks it, writes the report and records.
#include "check/program_judge.h"

namespace coinline {
namespace {

using ResultKind = CallResult::Kind;

// In milliseconds.
constexpr double timeForShrinking = 3000;
constexpr double timeForRecording = 3000;

/// Distinct and irregular, so that two meanings of a table hardly agree on them.
std::vector<Row> rowsToRecord(const Problem& problem) {
  if (problem.input.kind == InputKind::Text)
    return {{'a', 'b', 'c', 'b', 'd', 'a'}, {'c', 'a', 'a', 'b', 'c'}, {'b', 'a', 'b', 'b'}};
  return {{7, 19, 3, 31, 12, 5}, {11, 2, 29, 17, 6}, {9, 23, 4, 13}};
}

std::optional<Value> numberIn(const CallResult& result, AnswerPlace place) {
  if (result.kind != ResultKind::Returned) return std::nullopt;
  const ProgramAnswer answer = answerIn(result.text, place).answer;
  if (const bool* wins = std::get_if<bool>(&answer)) return *wins ? 1 : 0;
  if (const Value* number = std::get_if<Value>(&answer)) return *number;
  return std::nullopt;
}

}  // namespace

// Confirming, in a program that is loaded anew.

void ProgramJudge::askConfirmation() {
  const bool isEndless = failure_.result.kind == ResultKind::TimedOut;
  const double most = patience(found_.convention);
  if (most < leastPatience || (isEndless && timeouts_ > 1))
    conclude();
  else
    ask(failure_.test, true, most);
}

void ProgramJudge::takeConfirmation(const CallResult& result) {
  if (!passes(failure_.test, result)) {
    failure_.result = result;
    shrinker_ = Shrinker(failure_.test.row, friendlyItemsOf(*problem_),
                         problem_->input.kind == InputKind::Dimensions ? 2 : 1);
    // Every step towards a smaller row that does not end would cost seconds.
    endOfShrinking_ = result.kind == ResultKind::TimedOut ? 0 : spent_ + timeForShrinking;
    phase_ = Phase::Shrinking;
    return;
  }
  // No judge calls these twice: the rest of the program resets their memory, or runs only once.
  const bool runsOnce = found_.convention.passesRange() ||
                        (program_.readsInput && !isJudgesName(*problem_, report_.entry));
  const bool needsFresh = runsOnce && !isAlwaysFresh_ && !found_.convention.isWholeProgram();
  if (needsFresh) {
    isAlwaysFresh_ = true;
    restartTrials();
  } else if (failure_.result.kind == ResultKind::TimedOut) {
    // The machine was busy.
    failure_ = {};
    std::erase_if(failedProbes_, [](const TestResult& probe) {
      return probe.result.kind == ResultKind::TimedOut;
    });
    phase_ = Phase::Trying;
  } else {
    report_.passesAlone = true;
    conclude();
  }
}

void ProgramJudge::restartTrials() {
  failure_ = {};
  report_.rowsPassed = report_.longestPassed = 0;
  plan_ = TrialPlan(*problem_, report_.promise, options_.mostMilliseconds);
  phase_ = Phase::Trying;
}

// Shrinking.

/// Passes over the candidates that are outside the promise, or have larger numbers for nothing.
std::optional<TestCase> ProgramJudge::nextSmallerCase(Shrinker& shrinker) const {
  for (; !shrinker.isDone(); shrinker.take(false)) {
    const Row& row = shrinker.candidate();
    if (row == shrinker.row() || !report_.promise.holdsFor(problem_->input.kind, row)) continue;
    const Value sum = sumOf(shrinker.row());
    if (sum < 10'000 && sumOf(row) > sum + 1) continue;
    if (auto test = testCaseFor(*problem_, row)) return test;
  }
  return std::nullopt;
}

/// Most candidates pass, so it asks at once for those that would follow.
void ProgramJudge::askSmallerRows() {
  constexpr std::size_t mostAtOnce = 12;
  const double most = patience(found_.convention);
  Shrinker ahead = shrinker_;
  while (spent_ < endOfShrinking_ && most >= leastPatience && asked_.size() < mostAtOnce) {
    std::optional<TestCase> test = nextSmallerCase(ahead);
    if (!test) break;
    ask(std::move(*test), true, most);
    ahead.take(false);
  }
  batch_.mostMilliseconds = 20;
  if (!asked_.empty()) return;
  report_.isShrunk = !nextSmallerCase(ahead);
  conclude();
}

void ProgramJudge::takeSmallerRows(std::span<const CallResult> results) {
  for (std::size_t index = 0; index < results.size(); ++index) {
    const CallResult& result = results[index];
    while (shrinker_.candidate() != asked_[index].row) shrinker_.take(false);
    const bool fails = result.kind != ResultKind::TimedOut && !passes(asked_[index], result);
    shrinker_.take(fails);
    if (!fails) continue;
    failure_ = {asked_[index], result};
    return;
  }
}

// The verdict.

/// A whole program has no name to tell its judge by, and many that ask for the total promise an
/// even count. One that relies on that fails at once on an odd one.
bool ProgramJudge::mayExpectEvenCount() const {
  const auto hasEvenCount = [](const TestResult& probe) { return probe.test.row.size() % 2 == 0; };
  return problem_->isCoinGame() && found_.convention.isWholeProgram() &&
         !looksLikeContestEntry(found_) && found_.kinds.front() == AnswerKind::Total &&
         !report_.passesAlone && plan_.stage() == TrialStage::Short && !hasEvenCount(failure_) &&
         failure_.test.row.size() <= 3 && std::ranges::none_of(failedProbes_, hasEvenCount) &&
         spent_ < options_.mostMilliseconds / 2;
}

void ProgramJudge::conclude() {
  if (oddFailure_.exists()) {
    if (failure_.exists()) failure_ = oddFailure_;
  } else if (failure_.exists() && mayExpectEvenCount()) {
    oddFailure_ = failure_;
    failedProbes_.clear();
    report_.promise = evenCountPromise();
    restartTrials();
    return;
  }

  if (failure_.exists()) {
    describe(failure_);
    report_.excused.clear();
  } else if (report_.rowsPassed == 0) {
    giveUp(Obstacle::NoTime);
    return;
  } else {
    report_.answers = found_.kinds.front();
    report_.isSlow = plan_.isTooSlow();
    if (report_.isSlow) report_.growth = plan_.pace().exponentialGrowth();
    if (oddFailure_.exists() &&
        (report_.excused.empty() || report_.excused.front().breach != Breach::OddCount))
      report_.excused.push_back({Breach::OddCount, oddFailure_.test.row, oddFailure_.result.kind});
  }
  startRecording();
}

void ProgramJudge::describe(const TestResult& failure) {
  const auto& [test, result] = failure;
  const AnswerKind kind = found_.kinds.front();
  if (found_.hasAnswered || options_.answers) report_.answers = kind;
  report_.counterexample = test.row;
  report_.input = found_.convention.callOn(test.row).input;
  report_.expected = test.expected(kind);
  if (result.kind != ResultKind::Returned) {
    report_.status =
        result.kind == ResultKind::TimedOut ? CheckStatus::Timeout : CheckStatus::Error;
    report_.failure = result;
    return;
  }
  FoundAnswer found = answerIn(result.text, found_.place);
  const Value* number = std::get_if<Value>(&found.answer);
  if (asksWhoWins(kind) && number != nullptr && (*number == 0 || *number == 1))
    found.answer = *number == 1;
  report_.status = CheckStatus::Wrong;
  report_.got = std::move(found.answer);
  report_.gotText = std::move(found.spelling);
}

void ProgramJudge::giveUp(Obstacle obstacle) {
  report_.status = CheckStatus::Error;
  report_.obstacle = obstacle;
  phase_ = Phase::Done;
}

// Recording.

void ProgramJudge::startRecording() {
  phase_ = Phase::Recording;
  if (!program_.canRecord || report_.status == CheckStatus::Timeout) return;
  if (failure_.exists()) rowsToRecord_.push_back(failure_.test.row);
  bool failsOnOddCounts = false;
  for (const ExcusedFailure& excused : report_.excused)
    failsOnOddCounts |= excused.breach == Breach::OddCount && excused.kind != ResultKind::Returned;
  for (Row& row : rowsToRecord(*problem_)) {
    if (failsOnOddCounts && row.size() % 2 != 0) row.pop_back();
    if (row != failure_.test.row && testCaseFor(*problem_, row))
      rowsToRecord_.push_back(std::move(row));
  }
}

std::optional<Call> ProgramJudge::recordingCall(Values row) const {
  if (!program_.canRecord || !found_.isCredible || row.empty()) return std::nullopt;
  Call call = found_.convention.callOn(row);
  call.startsFresh = call.records = true;
  call.mostMilliseconds = timeForRecording;
  return call;
}

void ProgramJudge::askRecordings() {
  const std::optional<Call> call =
      rowsToRecord_.empty() ? std::nullopt : recordingCall(rowsToRecord_.front());
  if (!call || millisecondsLeft() <= 0) {
    phase_ = Phase::Done;
    return;
  }
  batch_.calls.push_back(*call);
  batch_.calls.back().mostMilliseconds = std::min(timeForRecording, millisecondsLeft());
  asked_.push_back({rowsToRecord_.front()});
}

void ProgramJudge::takeRecordings(std::vector<CallResult>& results) {
  CallResult& result = results.front();
  if (result.recording)
    report_.recordings.push_back(
        {rowsToRecord_.front(), std::move(*result.recording), numberIn(result, found_.place)});
  rowsToRecord_.erase(rowsToRecord_.begin());
  // Without the counterexample's recording, the others have nothing to explain.
  if (report_.recordings.empty() || result.kind == ResultKind::TimedOut) rowsToRecord_.clear();
}

}  // namespace coinline
