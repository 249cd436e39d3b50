#include "problems/coins/events.h"

namespace coinline {
namespace {

/// Of two totals the opponent leaves the smaller.
void setCandidate(Candidate& candidate, Coin value, std::initializer_list<Read> reads) {
  candidate.value = value;
  candidate.reads = reads;
  candidate.decidingRead =
      reads.size() == 2 && reads.begin()[1].value < reads.begin()->value ? 1 : 0;
}

}  // namespace

Event endsEvent(EventKind kind, Interval cell, int pass, EndValues take,
                std::initializer_list<Read> left, std::initializer_list<Read> right) {
  Event event{
      kind, cell, take.best(), pass, std::vector<Candidate>(2), take.isBest(Side::Left) ? 0 : 1};
  setCandidate(event.candidates.front(), take.left, left);
  setCandidate(event.candidates.back(), take.right, right);
  return event;
}

Event gapEvent(Interval cell, int pass, EndValues take, Read afterLeft, Read afterRight) {
  return endsEvent(EventKind::Choice, cell, pass, take, {afterLeft}, {afterRight});
}

Event fusionEvent(Read fused, std::initializer_list<Read> parts) {
  return {EventKind::Fuse, fused.cell, fused.value, 0, {{fused.value, parts}}};
}

}  // namespace coinline
