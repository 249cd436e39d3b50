// A trace held against the right answers.
#pragma once

#include <utility>

#include "base/triangle.h"
#include "trace/trace.h"

namespace coinline {

/// What a table's values mean: the lead of the player to move, or that player's own total.
enum class Measure : std::uint8_t { Gap, Total };

/// Of a whole row.
struct RightAnswers {
  Value gap = 0;
  Value total = 0;

  Value in(Measure measure) const { return measure == Measure::Gap ? gap : total; }
};

struct Verdict {
  /// A row on which the code fails. Empty if the code is right.
  Row counterexample{};
  /// In the run's measure. Empty unless the trace is recorded.
  Triangle<Value> rightValues{0};
  std::optional<Step> firstWrongStep{};
  bool endsWrong = false;

  bool isFlawed() const { return !counterexample.empty(); }
  bool isWrong(Read content) const {
    return isFlawed() && content.value != rightValues[content.cell];
  }
  bool isWrong(const Event& event) const { return isWrong(Read{event.cell, event.value}); }
};

/// Finds the first wrong step. `endsWrong` counts only for code that has a counterexample.
inline Verdict judgeTrace(const Trace& trace, Row counterexample, Triangle<Value> rightValues,
                          bool endsWrong) {
  assert(trace.isRecorded());
  Verdict verdict{std::move(counterexample), std::move(rightValues)};
  if (!verdict.isFlawed()) return verdict;
  verdict.endsWrong = endsWrong;
  Step step = 1;
  while (trace.hasEvent(step) && !verdict.isWrong(trace.event(step))) ++step;
  if (trace.hasEvent(step) || endsWrong) verdict.firstWrongStep = step;
  return verdict;
}

}  // namespace coinline
