// Judges a recurrence by what it computes on fixed rows, never by its text. That is evidence, not
// proof. Tested on right recurrences in disguise and on near misses, against brute force.
#pragma once

#include <optional>

#include "method.h"
#include "recurrence.h"

namespace coinline {

struct Judgement {
  /// Set if dp[0][n-1] was the gap, or the first player's total, on every row checked.
  std::optional<Measure> computes;
  int rowsChecked = 0;
  /// What the student most likely meant. It equals `computes` when that is set.
  Measure nearest = Measure::Gap;
  /// A shortest row found on which filling faults or ends in neither measure or, if there is none,
  /// does not end in `nearest`. Empty when the recurrence is right.
  Row counterexample;

  bool operator==(const Judgement&) const = default;
};

Judgement judge(const Recurrence& recurrence);

}  // namespace coinline
