// The element's public `state`.
#pragma once

#include <utility>
#include <variant>

#include "check/report.h"
#include "input/problem_input.h"
#include "trace/trace.h"

namespace coinline {

/// Numbers, or the string of a problem that reads text.
using PublicRow = std::variant<Row, std::string>;

inline PublicRow publicRow(InputKind kind, Values row) {
  if (kind == InputKind::Text) return charactersOf(row);
  return Row(row.begin(), row.end());
}

struct State {
  /// The verdict on a student's program.
  struct Check {
    std::string_view status;
    std::optional<std::string_view> answers{};
    std::optional<PublicRow> counterexample{};
    std::optional<ProgramAnswer> expected{};
    std::optional<ProgramAnswer> got{};
    std::optional<int> line{};
    std::optional<Interval> cell{};

    bool operator==(const Check&) const = default;
  };

  std::string_view problem;
  std::optional<PublicRow> row{};
  int count = 0;
  std::string_view method;
  std::string_view mode;
  Step step = 0;
  Step steps = 0;
  std::optional<Interval> cell{};
  std::vector<Value> candidates{};  ///< Empty without a choice.
  std::optional<Value> value{};
  std::optional<bool> verdict{};
  std::string text{};
  std::string error{};
  std::vector<Value> scores{};  ///< Of a game: the first player's and the second's.
  std::optional<std::pair<int, Value>> blunder{};  ///< The move and its cost.
  std::optional<std::pair<int, int>> quiz{};       ///< Right and asked.
  std::optional<PublicRow> counterexample{};
  std::optional<std::string> solution{};
  std::optional<std::pair<int, int>> tour{};  ///< The stop, and how many there are.
  std::optional<Check> check{};

  bool operator==(const State&) const = default;
};

}  // namespace coinline
