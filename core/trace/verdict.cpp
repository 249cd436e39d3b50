#include "trace/verdict.h"

#include <utility>

namespace coinline {

Verdict judgeTrace(const Trace& trace, Row counterexample, Triangle<Value> rightValues,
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
