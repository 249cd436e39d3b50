// The questions that a program may answer about a row, and their right answers.
#pragma once

#include <array>
#include <optional>
#include <variant>

#include "problems/problem.h"

namespace coinline {

/// Which question a program answers. A game has the first four, and any other problem the last.
enum class AnswerKind : std::uint8_t { TieWins, Strict, Total, Lead, Number };
inline constexpr std::array<std::string_view, 5> answerKindNames{"tie-wins", "strict", "total",
                                                                 "lead", "value"};

/// Those that the problem has.
std::span<const AnswerKind> answerKindsOf(const Problem& problem);
/// For a menu: "A tie wins".
Phrase titleOf(AnswerKind kind);

inline bool asksWhoWins(AnswerKind kind) {
  return kind == AnswerKind::TieWins || kind == AnswerKind::Strict;
}

/// Text stands for what is neither a truth value nor a whole number.
using ProgramAnswer = std::variant<bool, Value, std::string>;

/// A row with its right answers.
struct TestCase {
  Row row{};
  Value value = 0;  ///< In a game, the first player's lead.

  Value firstTotal() const { return (sumOf(row) + value) / 2; }
  /// Who wins is 1 or 0.
  Value numberFor(AnswerKind kind) const;
  ProgramAnswer expected(AnswerKind kind) const;
  /// 1 and 0 may stand for true and false, but not the other way round.
  bool isAnsweredBy(const ProgramAnswer& answer, AnswerKind kind) const;
};

/// Nothing if the problem's recurrence cannot fill the row.
std::optional<TestCase> testCaseFor(const Problem& problem, Row row);

}  // namespace coinline
