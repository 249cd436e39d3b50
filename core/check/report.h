// What the judge made of a program.
#pragma once

#include <array>

#include "check/program.h"
#include "problems/problem.h"

namespace coinline {

enum class CheckStatus : std::uint8_t { Right, Wrong, Error, Timeout };
inline constexpr std::array<std::string_view, 4> checkStatusNames{"right", "wrong", "error",
                                                                  "timeout"};

/// Which question a program answers. A game has the first four, and any other problem the last.
enum class AnswerKind : std::uint8_t { TieWins, Strict, Total, Lead, Number };
inline constexpr std::array<std::string_view, 5> answerKindNames{"tie-wins", "strict", "total",
                                                                 "lead", "value"};

/// Those that the problem has.
std::span<const AnswerKind> answerKindsOf(const Problem& problem);
/// For a menu: "A tie wins".
Phrase titleOf(AnswerKind kind);

/// Text stands for what is neither a truth value nor a whole number.
using ProgramAnswer = std::variant<bool, Value, std::string>;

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
};

struct ReportWords {
  std::string heading;             ///< "Wrong on [1, 3, 1]"
  std::string summary;             ///< "It returns True, but the first player loses 2 to 3."
  std::vector<std::string> notes;  ///< The question, how much was tried, promises, growth.
};

/// In the language of the innermost ScopedLocale.
ReportWords wordsOf(const Report& report, const Problem& problem);

}  // namespace coinline
