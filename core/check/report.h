// What the judge made of a program.
#pragma once

#include <array>

#include "check/program.h"
#include "check/promises.h"

namespace coinline {

enum class CheckStatus : std::uint8_t { Right, Wrong, Error, Timeout };
inline constexpr std::array<std::string_view, 4> checkStatusNames{"right", "wrong", "error",
                                                                  "timeout"};

/// Why there is no verdict.
enum class Obstacle : std::uint8_t {
  None,
  NoEntry,
  UnknownInput,  ///< No way of calling it, or of laying out its input, makes it answer the problem.
  NoAnswer,      ///< It returns or prints nothing.
  UnreadableAnswer,
  NoReference,  ///< A lecturer's recurrence gives no answers.
  NoTime,
};

/// A row that it fails on, and that does not count against it.
struct ExcusedFailure {
  Breach breach;
  Row row;
  CallResult::Kind kind;
};

struct Report {
  CheckStatus status = CheckStatus::Right;
  std::optional<AnswerKind> answers{};  ///< Nothing if it never gave an answer.
  Row counterexample{};                 ///< Empty if it is right, or does not load.
  std::optional<ProgramAnswer> expected{};
  std::optional<ProgramAnswer> got{};
  std::optional<CallResult> failure{};  ///< Of an error or a timeout.
  /// Of a program that can be recorded: on the counterexample, if there is one, and on a few rows
  /// that help to tell what its table means.
  std::vector<RecordedInput> recordings{};

  /// With one, the status is Error, and the fields above show a call that was tried, if any was.
  Obstacle obstacle = Obstacle::None;
  std::string entry{};       ///< The function that was called. Empty if it was run whole.
  std::string input{};       ///< The counterexample, as it was laid out on standard input.
  std::string gotText{};     ///< As the program spelled it.
  bool passesAlone = false;  ///< It failed on the counterexample only after other calls.
  bool isShrunk = false;     ///< There was time to try all that is smaller than the counterexample.
  int rowsPassed = 0;
  int longestPassed = 0;  ///< In items.
  Promise promise{};
  std::vector<ExcusedFailure> excused{};
  bool isSlow = false;  ///< Longer rows were left out for that reason.
  /// How many times longer one more item makes a slow program take. 0 if it is not exponential.
  double growth = 0;
};

struct ReportWords {
  std::string heading;             ///< "Wrong on [1, 3, 1]"
  std::string summary;             ///< "It returns True, but the first player loses 2 to 3."
  std::vector<std::string> notes;  ///< Promises, growth and advice.
  std::string question;            ///< The one that it was held to, where the problem has several.
};

/// The problem that a failing program may be meant for, to go by its name. Null if there is none.
const CatalogueEntry* otherProblemSuggestedBy(const Report& report, const Problem& problem);

/// In the language of the innermost ScopedLocale.
ReportWords wordsOf(const Report& report, const Problem& problem);

}  // namespace coinline
