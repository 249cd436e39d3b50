// What a program did on one input, in its own names and indices. Nothing here says what it means.
#pragma once

#include <optional>

#include "base/row.h"

namespace coinline {

/// The indices of dp[1][2], memo[(1, 2)] and memo["1,2"], or the whole numbers among a call's
/// arguments. False and True are 0 and 1.
using Key = std::vector<Value>;

struct RecordedRead {
  std::string name;
  Key key;
  std::optional<Value> value{};
  /// The key under which it was last assigned. Nothing if it never was, and another key than its
  /// own if two rows are one list.
  std::optional<Key> writtenAs{};
};

struct RecordedStep {
  /// A Read can only come last: the answer was taken from an element that was never assigned.
  enum class Kind : std::uint8_t { Write, Call, Return, Read };

  Kind kind = Kind::Write;
  std::string name;  ///< Of the list, the dictionary or the function: "dp", "self.memo", "best".
  Key key;
  std::string text{};  ///< As a programmer would write it: "dp[1][2]", "best(1, 2, True)".
  std::optional<Value> value{};  ///< Nothing for a call, or for what is no whole number.
  std::string valueText{};       ///< Of such a value: "inf", "None".
  int line = 0;                  ///< Where its statement starts, from 1. Of a return, the `return`.
  int lastLine = 0;
  /// What its own call has read since its last step, of lists and dictionaries other than the
  /// input.
  std::vector<RecordedRead> reads{};
  bool isCached = false;  ///< A return that a decorator answered, without running the function.
};

struct Recording {
  std::vector<RecordedStep> steps{};
  bool isCut = false;  ///< There were more than mostRecordedSteps.
};

inline constexpr std::size_t mostRecordedSteps = 5'000;

struct RecordedInput {
  Row row;
  Recording recording;
  std::optional<Value> answer{};  ///< The program's own. Who wins is 1 or 0.
};

}  // namespace coinline
