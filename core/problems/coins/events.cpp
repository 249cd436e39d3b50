#include "problems/coins/events.h"

namespace coinline {
namespace {

/// Of two totals the opponent leaves the smaller.
Candidate candidateOf(Coin value, std::initializer_list<Read> reads) {
  return {value, reads,
          static_cast<int>(std::ranges::min_element(reads, {}, &Read::value) - reads.begin())};
}

}  // namespace

Event endsEvent(EventKind kind, Interval cell, int pass, EndValues take,
                std::initializer_list<Read> left, std::initializer_list<Read> right) {
  Event event{
      kind, cell, take.best(), pass, std::vector<Candidate>(2), take.isBest(Side::Left) ? 0 : 1};
  event.candidates.front() = candidateOf(take.left, left);
  event.candidates.back() = candidateOf(take.right, right);
  return event;
}

Event gapEvent(Interval cell, int pass, EndValues take, Read afterLeft, Read afterRight) {
  return endsEvent(EventKind::Choice, cell, pass, take, {afterLeft}, {afterRight});
}

Event fusionEvent(Read fused, std::initializer_list<Read> parts) {
  return {EventKind::Fuse, fused.cell, fused.value, 0, {{fused.value, parts}}};
}

}  // namespace coinline
