#include "check/probes.h"

#include <cstdlib>

#include "base/word_list.h"

namespace coinline {
namespace {

/// So many right numbers in a row settle a convention, and so many without an answer rule it out.
constexpr std::size_t firstProbes = 4;
constexpr int pointsForNearness = 3;

enum class Want : std::uint8_t { Any, LargeItems, Loss, Tie };

struct Probe {
  std::size_t count;
  Want want = Want::Any;
};

/// Large and similar items put a game's lead and its total far apart.
constexpr auto probes = std::to_array<Probe>({{1},
                                              {2},
                                              {4},
                                              {5},
                                              {3, Want::Loss},
                                              {3, Want::Tie},
                                              {4, Want::LargeItems},
                                              {6},
                                              {4, Want::Tie},
                                              {5, Want::Loss},
                                              {6, Want::LargeItems}});

std::vector<TestCase> seededTestsFor(const Problem& problem, const Promise& promise) {
  constexpr std::uint32_t seedsForEach = 100;
  const bool isGame = answerKindsOf(problem).size() > 1;
  std::vector<TestCase> tests;
  std::uint32_t firstSeed = 0;
  for (const Probe& probe : probes) {
    const Want want = isGame ? probe.want : Want::Any;
    firstSeed += seedsForEach;
    for (std::uint32_t seed = firstSeed; seed < firstSeed + seedsForEach; ++seed) {
      Row row = randomInput(problem.input.kind, {probe.count, seed});
      for (Value& item : row) item += want == Want::LargeItems ? 100 : 0;
      if (!promise.holdsFor(problem.input.kind, row)) continue;
      std::optional<TestCase> test = testCaseFor(problem, std::move(row));
      if (!test || (want == Want::Loss && test->value >= 0)) continue;
      if (isGame && (want == Want::Tie) != (test->value == 0)) continue;
      tests.push_back(std::move(*test));
      break;
    }
  }
  return tests;
}

/// The first examples refute the tempting ideas, which a slow program's few trials might miss.
std::vector<TestCase> testsFor(const Problem& problem, const Promise& promise) {
  std::vector<TestCase> tests = seededTestsFor(problem, promise);
  for (const Example& example :
       problem.examples.first(std::min<std::size_t>(3, problem.examples.size()))) {
    const Result<ReadRow> read = readInput(example.row, problem.input);
    if (!read || read->coins.size() > 6 || !promise.holdsFor(problem.input.kind, read->coins))
      continue;
    if (auto test = testCaseFor(problem, read->coins)) tests.push_back(std::move(*test));
  }
  return tests;
}

/// How the answers in one place agree with one question.
struct Agreement {
  std::size_t answers = 0;
  std::size_t matches = 0;
  bool hasTellingMatch = false;  ///< Of a number beyond 0 and 1.
  bool varies = false;
  int points = 0;
};

bool isNearest(const TestCase& test, Value number, AnswerKind kind) {
  const AnswerKind other = kind == AnswerKind::Total ? AnswerKind::Lead : AnswerKind::Total;
  // Halved, so that no difference overflows.
  const auto distanceTo = [&](AnswerKind each) {
    return std::abs(number / 2 - test.numberFor(each) / 2);
  };
  return kind != AnswerKind::Number && distanceTo(kind) < distanceTo(other);
}

/// Numbers stand for truth values only if all are 0 or 1, and not all are 0.
bool mayBeTruths(std::span<const ProgramAnswer> answers) {
  bool hasTruth = false;
  for (const ProgramAnswer& answer : answers) {
    const Value* number = std::get_if<Value>(&answer);
    if (number != nullptr && *number != 0 && *number != 1) return false;
    hasTruth =
        hasTruth || std::holds_alternative<bool>(answer) || answer == ProgramAnswer(Value{1});
  }
  return hasTruth;
}

/// A right number is rarely luck, and a right truth value often is. Any answer beats none.
int pointsFor(const TestCase& test, const ProgramAnswer& answer, AnswerKind kind) {
  const bool isMatch = test.isAnsweredBy(answer, kind);
  if (asksWhoWins(kind)) return isMatch ? 4 : 1;
  const Value* number = std::get_if<Value>(&answer);
  if (number == nullptr) return 0;
  return (isMatch ? 8 : 1) + (isNearest(test, *number, kind) ? pointsForNearness : 0);
}

Agreement agreementOf(std::span<const TestResult> results, std::span<const ProgramAnswer> answers,
                      AnswerKind kind) {
  Agreement agreement;
  if (kind != AnswerKind::Number && asksWhoWins(kind) != mayBeTruths(answers)) return agreement;
  for (std::size_t index = 0; index < results.size(); ++index) {
    const TestCase& test = results[index].test;
    const ProgramAnswer& answer = answers[index];
    if (std::holds_alternative<std::string>(answer)) continue;
    ++agreement.answers;
    agreement.points += pointsFor(test, answer, kind);
    if (answer != answers.front()) agreement.varies = true;
    if (!test.isAnsweredBy(answer, kind)) continue;
    ++agreement.matches;
    if (std::abs(test.numberFor(kind)) > 1) agreement.hasTellingMatch = true;
  }
  return agreement;
}

/// What Python, Java, C# and JavaScript say of input that is not laid out as they expect.
bool isInputError(const CallResult& result) {
  return containsListed(result.text,
                        "literal unpack EOFError StopIteration JSON NoSuchElement InputMismatch "
                        "FormatException ArgumentNull");
}

/// As when the program's own test has filled a global memo.
bool ignoresItems(std::span<const TestResult> results) {
  for (const TestResult& one : results) {
    for (const TestResult& other : results) {
      if (one.test.row.size() == other.test.row.size() && one.test.value != other.test.value &&
          one.result.text == other.result.text)
        return true;
    }
  }
  return false;
}

/// As 1 for the first player and 2 for the second do.
bool namesWinnerByCode(const Interpretation& found) {
  std::array<std::optional<Value>, 3> codes;  // For a loss, a tie and a win.
  for (const auto& [test, result] : found.probes) {
    const ProgramAnswer answer = answerIn(result.text, found.place).answer;
    const Value* number = std::get_if<Value>(&answer);
    std::optional<Value>& code = codes[std::clamp<Value>(test.value, -1, 1) + 1];
    if (number == nullptr || std::abs(*number) > 2 || code.value_or(*number) != *number)
      return false;
    code = *number;
  }
  return codes.front() && codes.back() && codes.front() != codes.back();
}

bool isUnreadable(const Interpretation& found) {
  for (const TestResult& probe : found.probes) {
    if (probe.result.kind != CallResult::Kind::Returned || isNothing(probe.result.text))
      return false;
  }
  const AnswerKind kind = found.kinds.front();
  const bool isNumberOfGame = kind == AnswerKind::Total || kind == AnswerKind::Lead;
  return !found.hasAnswered || (isNumberOfGame && !found.isConvincing && namesWinnerByCode(found));
}

/// A crash may only be due to the wrong convention, where another gets some answer.
int trustIn(const Interpretation& found) {
  if (found.isUnreadable) return 2;
  if (!found.isCredible) return 0;
  return found.hasAnswered ? 3 : 1;
}

bool isCredible(const Interpretation& found, const Agreement& agreement, bool hasJudgesName) {
  const Convention& convention = found.convention;
  const CallResult& last = found.probes.back().result;
  const bool hasFailed = last.kind != CallResult::Kind::Returned;
  if (!convention.isGuess) return found.hasAnswered || hasFailed || hasJudgesName;
  if (found.isConvincing || agreement.matches == found.probes.size()) return true;
  if (!convention.isWholeProgram())
    return convention.isWellNamed && agreement.hasTellingMatch && !ignoresItems(found.probes);
  if (agreement.hasTellingMatch) return true;
  if (!found.hasAnswered) return hasFailed && !isInputError(last);
  // A program that ignores its input prints the same each time.
  if (agreement.answers == found.probes.size())
    return agreement.varies || (agreement.matches > 0 && !asksWhoWins(found.kinds.front()));
  return agreement.matches == agreement.answers && hasFailed && !isInputError(last);
}

}  // namespace

bool looksLikeContestEntry(const Interpretation& found) {
  const std::string& output = found.probes.front().result.text;
  const std::string_view printed =
      std::string_view(output).substr(0, output.find_last_not_of(" \r\n") + 1);
  return found.convention.isContestInput() &&
         printed.find_first_not_of("-.0123456789") == std::string_view::npos;
}

Prober::Prober(const Problem& problem, std::vector<Convention> conventions, const Promise& promise,
               std::optional<AnswerKind> chosen)
    : conventions_(std::move(conventions)),
      tests_(testsFor(problem, promise)),
      kinds_(answerKindsOf(problem)),
      asked_(promise.asks),
      chosen_(chosen),
      isNamedByJudge_(isJudgesName(problem, conventions_.front().function)) {}

std::span<const TestCase> Prober::tests() const {
  const std::size_t end = results_.size() < firstProbes ? firstProbes : tests_.size();
  return std::span(tests_).first(std::min(end, tests_.size())).subspan(results_.size());
}

void Prober::take(std::span<const CallResult> taken) {
  for (const CallResult& result : taken) results_.push_back({tests_[results_.size()], result});
  bool isOver = results_.size() == tests_.size() || taken.back().kind == CallResult::Kind::TimedOut;
  if (!isOver && results_.size() == firstProbes) {
    const Interpretation found = interpret();
    const bool isSettled = found.isConvincing && !asksWhoWins(found.kinds.front());
    isOver = isSettled || !found.hasAnswered;
  }
  if (isOver) finishConvention();
}

void Prober::finishConvention() {
  if (!results_.empty()) {
    Interpretation found = interpret();
    const bool isBetter = trustIn(found) != trustIn(best_) ? trustIn(found) > trustIn(best_)
                                                           : found.score > best_.score;
    if (current_ == 0 || isBetter) best_ = std::move(found);
  }
  results_.clear();
  ++current_;
}

Interpretation Prober::interpret() const {
  Interpretation found{.convention = convention(), .probes = results_, .score = -1};
  Agreement best;
  for (const AnswerPlace place : answerPlaces) {
    std::vector<ProgramAnswer> answers;
    for (const auto& [test, result] : results_) {
      const bool hasReturned = result.kind == CallResult::Kind::Returned;
      answers.push_back(answerIn(hasReturned ? result.text : "", place).answer);
    }
    for (const AnswerKind kind : kinds_) {
      const Agreement agreement = agreementOf(results_, answers, kind);
      const int score = scoreOf(agreement.points, agreement.matches, kind);
      if (score == found.score && place == found.place) found.kinds.push_back(kind);
      if (score <= found.score) continue;
      found.score = score;
      found.place = place;
      found.kinds = {kind};
      best = agreement;
    }
  }
  found.hasAnswered = best.answers > 0;
  found.isLikely = best.hasTellingMatch && 2 * best.matches >= results_.size();
  const bool isPerfect = best.matches == results_.size() && (best.varies || best.hasTellingMatch);
  const bool isMostlyRight = results_.size() > firstProbes && best.hasTellingMatch &&
                             3 * best.matches >= 2 * results_.size();
  found.isConvincing = isPerfect || isMostlyRight;
  found.isUnreadable = isUnreadable(found);
  found.isCredible = !found.isUnreadable && isCredible(found, best, isNamedByJudge_);
  return found;
}

int Prober::scoreOf(int points, std::size_t matches, AnswerKind kind) const {
  // A judge's name settles what a tie counts as.
  if (asked_ && asksWhoWins(*asked_) && asksWhoWins(kind) && kind != asked_) return -1;
  constexpr int forNoMiss = 1000;
  const int perfection = matches == results_.size() ? forNoMiss * (kind == chosen_ ? 2 : 1) : 0;
  if (kind != asked_) return points + perfection;
  // Between the total and the lead, the judge's question outweighs being merely nearer.
  const int forName = points > 0 ? pointsForNearness * static_cast<int>(results_.size()) : 0;
  return points + perfection + forName + 1;
}

}  // namespace coinline
