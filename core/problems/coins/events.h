// The coin game's events. Their candidates are the left coin and then the right one.
#pragma once

#include <initializer_list>

#include "problems/coins/coin.h"

namespace coinline {

/// Chooses the better end. Each has the reads given for it.
Event endsEvent(EventKind kind, Interval cell, int pass, EndValues take,
                std::initializer_list<Read> left, std::initializer_list<Read> right);

/// The gap recurrence's, where each end reads what it leaves.
Event gapEvent(Interval cell, int pass, EndValues take, Read afterLeft, Read afterRight);

/// The parts are x, M and y.
Event fusionEvent(Read fused, std::initializer_list<Read> parts);

// These are for an event that has a choice.
inline EndValues endValuesOf(const Event& event) {
  assert(event.hasChoice());
  return {event.candidates.front().value, event.candidates.back().value};
}
inline const Candidate& candidateFor(const Event& event, Side side) {
  assert(event.hasChoice());
  return side == Side::Left ? event.candidates.front() : event.candidates.back();
}

/// The first of that side's reads.
inline Read readFor(const Event& event, Side side) {
  return candidateFor(event, side).reads.front();
}

}  // namespace coinline
