// What an algorithm tells its observer. A lesson is the list of these from one real run.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "row.h"

namespace coinline {

/// What the mover gets by taking each end.
struct Candidates {
  Coin left = 0;
  Coin right = 0;

  Coin of(Side side) const { return side == Side::Left ? left : right; }
  Coin best() const { return std::max(left, right); }
  bool isBest(Side side) const { return of(side) == best(); }
  /// The left, when they are equal.
  Side bestSide() const { return left >= right ? Side::Left : Side::Right; }
  bool operator==(const Candidates&) const = default;
};

/// A value as it was found, and the interval that it stood for.
struct Read {
  Interval cell;
  Coin value = 0;

  bool operator==(const Read&) const = default;
};

enum class Deed : std::uint8_t {
  Base,    ///< A value that needs no other.
  Choice,  ///< The better of two candidates.
  Call,    ///< A search goes down into an interval.
  Hit,     ///< A search finds an interval remembered.
  Push,
  Fuse,
  Take,
};

struct Event {
  Deed deed = Deed::Base;
  Interval cell;
  Coin value = 0;
  std::optional<Candidates> candidates{};
  /// What the left candidate read, what the right one read, and what both did.
  std::array<std::optional<Read>, 3> reads{};
  /// Which round of the outer loop this is.
  int pass = 0;

  bool writes() const { return deed == Deed::Base || deed == Deed::Choice; }
  Read readFor(Side side) const { return reads[side == Side::Left ? 0 : 1].value_or(Read{}); }
  Read sharedRead() const { return reads[2].value_or(Read{}); }
  bool operator==(const Event&) const = default;
};

/// The solver's observer. Events are passed as functions that make them, so it pays for none.
struct Unobserved {
  void operator()(const auto& /*makeEvent*/) const {}
};

struct Recorder {
  std::vector<Event>& events;

  void operator()(const auto& makeEvent) const { events.push_back(makeEvent()); }
};

}  // namespace coinline
