// A student's recurrence that could be read, with what the judge made of it.
#pragma once

#include "judge.h"
#include "recurrence.h"

namespace coinline {

struct Attempt {
  Recurrence recurrence;
  /// Nothing while only the base case is written. Then only the first diagonal fills.
  std::optional<Judgement> judgement;
};

}  // namespace coinline
