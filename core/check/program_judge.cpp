// The judge up to a failure. program_verdict.cpp has the rest.
#include "check/program_judge.h"

namespace coinline {
namespace {

using ResultKind = CallResult::Kind;

// In milliseconds. A whole program may have a virtual machine to start.
constexpr double patienceWithFunction = 2000;
constexpr double patienceWithProgram = 3500;

/// A call that does not end on more items than this may only be slow.
constexpr int longestEndlessRow = 12;
/// Recursion that is too deep on more items than this would pass with a judge's larger stack.
constexpr int longestShallowRow = 100;

const ProgramFunction* functionNamed(const Program& program, std::string_view name) {
  const auto found = std::ranges::find(program.functions, name, &ProgramFunction::name);
  return found == program.functions.end() ? nullptr : &*found;
}

/// A function of a program that reads its input may rely on what the rest of it sets up. So unless
/// the student chose the function, the whole program is tried too.
std::vector<Convention> conventionsToTry(const Program& program, const Problem& problem,
                                         std::string_view entry, bool isChosen) {
  std::vector<Convention> conventions;
  const ProgramFunction* function = functionNamed(program, entry);
  if (function != nullptr) conventions = conventionsOf(*function, problem);
  if (entry != standardInputEntry && (isChosen || !program.readsInput || conventions.empty()))
    return conventions;
  for (Convention& convention : conventions) convention.isGuess |= !isJudgesName(problem, entry);
  for (Convention& convention : standardInputConventions(problem))
    conventions.push_back(std::move(convention));
  return conventions;
}

Promise promiseOf(const Program& program, const Problem& problem, std::string_view entry) {
  const ProgramFunction* function = functionNamed(program, entry);
  if (function == nullptr) return promiseFor(problem, "", false);
  return promiseFor(problem, entry, function->is32Bit);
}

}  // namespace

ProgramJudge::ProgramJudge(std::shared_ptr<const Problem> problem, Program program,
                           JudgeOptions options)
    : problem_(std::move(problem)), program_(std::move(program)), options_(std::move(options)) {
  if (program_.failure) {
    report_.failure = program_.failure;
    const bool isEndless = program_.failure->kind == ResultKind::TimedOut;
    report_.status = isEndless ? CheckStatus::Timeout : CheckStatus::Error;
    phase_ = Phase::Done;
    return;
  }
  const std::span<const AnswerKind> kinds = answerKindsOf(*problem_);
  if (std::ranges::find(kinds, options_.answers) == kinds.end()) options_.answers.reset();
  report_.entry = options_.entry;
  if (const Entries entries = entriesOf(program_, *problem_);
      report_.entry.empty() && entries.isClear)
    report_.entry = entries.names.front();

  std::vector<Convention> conventions =
      conventionsToTry(program_, *problem_, report_.entry, !options_.entry.empty());
  if (conventions.empty()) {
    giveUp(Obstacle::NoEntry);
    return;
  }
  report_.promise = promiseOf(program_, *problem_, report_.entry);
  prober_ = Prober(*problem_, std::move(conventions), report_.promise, options_.answers);
  if (!prober_.hasRows()) giveUp(Obstacle::NoReference);
  askForMore();
}

void ProgramJudge::take(std::vector<CallResult> results, double milliseconds) {
  if (isDone()) return;
  spent_ += milliseconds;
  if (results.size() > asked_.size()) results.resize(asked_.size());
  if (phase_ != Phase::Recording) inputsTried_ += static_cast<int>(results.size());
  if (results.empty()) {
    giveUp(Obstacle::NoTime);
  } else {
    if (results.back().kind == ResultKind::TimedOut) ++timeouts_;
    switch (phase_) {
      case Phase::Probing: takeProbes(results); break;
      case Phase::Trying: takeTrials(results, milliseconds); break;
      case Phase::Confirming: takeConfirmation(results.front()); break;
      case Phase::Shrinking: takeSmallerRows(results); break;
      case Phase::Recording: takeRecordings(results); break;
      case Phase::Done: break;
    }
  }
  askForMore();
}

void ProgramJudge::askForMore() {
  batch_ = {};
  asked_.clear();
  while (batch_.calls.empty() && phase_ != Phase::Done) {
    switch (phase_) {
      case Phase::Probing: askProbes(); break;
      case Phase::Trying: askTrials(); break;
      case Phase::Confirming: askConfirmation(); break;
      case Phase::Shrinking: askSmallerRows(); break;
      case Phase::Recording: askRecordings(); break;
      case Phase::Done: break;
    }
  }
}

double ProgramJudge::patience(const Convention& convention) const {
  const double usual = convention.isWholeProgram() ? patienceWithProgram : patienceWithFunction;
  return std::min(usual, millisecondsLeft());
}

bool ProgramJudge::isCutOff(const CallResult& result) const {
  return result.kind == ResultKind::TimedOut &&
         batch_.calls.front().mostMilliseconds < leastPatience;
}

void ProgramJudge::ask(TestCase test, bool startsFresh, double mostMilliseconds) {
  const Convention& convention =
      phase_ == Phase::Probing ? prober_.convention() : found_.convention;
  Call& call = batch_.calls.emplace_back(convention.callOn(test.row));
  call.startsFresh = startsFresh;
  call.mustReturn = mustReturnAnswer(*problem_, call.function);
  call.mostMilliseconds = mostMilliseconds;
  asked_.push_back(std::move(test));
}

/// Where several questions still fit, a right answer rules out those that it does not answer.
bool ProgramJudge::passes(const TestCase& test, const CallResult& result) {
  if (result.kind != ResultKind::Returned) return false;
  const ProgramAnswer answer = answerIn(result.text, found_.place).answer;
  std::vector<AnswerKind> answered;
  for (const AnswerKind kind : found_.kinds) {
    if (test.isAnsweredBy(answer, kind)) answered.push_back(kind);
  }
  if (answered.empty()) return false;
  found_.kinds = answered;
  return true;
}

// Probing.

void ProgramJudge::askProbes() {
  const double part = spent_ / options_.mostMilliseconds;
  const bool isLikely = prober_.best().isLikely;
  const bool isLate = part > (isLikely ? 0.3 : 0.6) || timeouts_ >= (isLikely ? 1 : 3);
  if (prober_.isDone() || (prober_.mayStop() && isLate)) {
    startTrials();
  } else if (part > 0.65 || millisecondsLeft() <= 0) {
    prober_.finishConvention();
  } else {
    for (const TestCase& test : prober_.tests()) ask(test, true, patience(prober_.convention()));
    batch_.mostMilliseconds = millisecondsLeft() / 5;
  }
}

void ProgramJudge::takeProbes(std::span<const CallResult> results) {
  if (isCutOff(results.back()))
    prober_.finishConvention();
  else
    prober_.take(results);
}

void ProgramJudge::startTrials() {
  found_ = prober_.best();
  // A convention that there was no time for may be the right one.
  const bool isInDoubt = !prober_.isDone() && !found_.isLikely && timeouts_ == 0;
  if (found_.probes.empty() || isInDoubt) {
    found_.isCredible = false;
    giveUp(Obstacle::NoTime);
    return;
  }
  if (options_.answers) found_.kinds = {*options_.answers};
  if (found_.convention.isWholeProgram() && !isJudgesName(*problem_, report_.entry))
    report_.promise = promiseFor(*problem_, "", !looksLikeContestEntry(found_));
  report_.entry = found_.convention.function;
  if (!found_.isCredible) {
    const TestResult& shown = found_.probes[std::min<std::size_t>(2, found_.probes.size() - 1)];
    describe(shown);
    const bool isSilent = !found_.hasAnswered && shown.result.kind == ResultKind::Returned;
    const Obstacle usual = isSilent ? Obstacle::NoAnswer : Obstacle::UnknownInput;
    giveUp(found_.isUnreadable ? Obstacle::UnreadableAnswer : usual);
    return;
  }
  for (const TestResult& probe : found_.probes) {
    if (!report_.promise.holdsFor(problem_->input.kind, probe.test.row)) continue;
    if (!passes(probe.test, probe.result)) failedProbes_.push_back(probe);
  }
  plan_ = TrialPlan(*problem_, report_.promise, options_.mostMilliseconds);
  phase_ = Phase::Trying;
}

// Trying.

void ProgramJudge::askTrials() {
  TrialPlan::Trials trials = plan_.next(spent_);
  // A thinned plan may miss what a probe has found.
  for (const TestResult& probe : failedProbes_) {
    const bool isPast = trials.rows.empty() || plan_.stage() != TrialStage::Short ||
                        trials.rows.front().size() > probe.test.row.size();
    if (!isPast) continue;
    failure_ = probe;
    phase_ = Phase::Confirming;
    return;
  }
  if (trials.rows.empty() && !options_.earlierFailure.empty()) {
    Row row = std::exchange(options_.earlierFailure, {});
    if (report_.promise.holdsFor(problem_->input.kind, row)) trials.rows = {std::move(row)};
  }
  if (trials.rows.empty()) {
    conclude();
    return;
  }
  double most = patience(found_.convention);
  if (itemCount(problem_->input.kind, trials.rows.front()) > longestEndlessRow)
    most = std::min(most, leastPatience + 2 * plan_.pace().fixedCost());
  for (const Row& row : trials.rows) {
    if (auto test = testCaseFor(*problem_, row)) ask(std::move(*test), isAlwaysFresh_, most);
  }
  batch_.mostMilliseconds = trials.mostMilliseconds;
}

void ProgramJudge::takeTrials(std::span<const CallResult> results, double milliseconds) {
  plan_.take(results, milliseconds);
  for (std::size_t index = 0; index < results.size(); ++index) {
    const TestCase& test = asked_[index];
    if (!passes(test, results[index])) {
      takeFailure(test, results[index]);
      return;
    }
    ++report_.rowsPassed;
    report_.longestPassed =
        std::max(report_.longestPassed, itemCount(problem_->input.kind, test.row));
  }
}

void ProgramJudge::takeFailure(const TestCase& test, const CallResult& result) {
  const int count = itemCount(problem_->input.kind, test.row);
  if (result.kind == ResultKind::TimedOut) {
    const double most = batch_.calls.front().mostMilliseconds;
    if (isCutOff(result)) return;
    if (count > longestEndlessRow || plan_.pace().workFor(count) > most / 100) {
      plan_.stopGrowing();
      return;
    }
  }
  Breach breach = report_.promise.breachBy(problem_->input.kind, test.row);
  if (result.kind == ResultKind::TooDeep && count > longestShallowRow) breach = Breach::TooLong;
  // Prints that trace a run grow with the row.
  if (result.kind == ResultKind::TooMuchOutput && count > longestEndlessRow)
    breach = Breach::TooLong;
  if (breach == Breach::None) {
    failure_ = {test, result};
    phase_ = Phase::Confirming;
  } else {
    report_.excused.push_back({breach, test.row, result.kind});
    plan_.skipStage();
  }
}

}  // namespace coinline
