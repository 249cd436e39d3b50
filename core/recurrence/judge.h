// Judges a recurrence by what it computes on fixed rows, never by its text. That is evidence, not
// proof. Tested on right recurrences in disguise and on near misses, against brute force.
#pragma once

#include "recurrence/recurrence.h"
#include "trace/verdict.h"

namespace coinline {

inline constexpr int longestTrial = 40;
inline constexpr int longestTrialWithLoop = 12;
/// Past 32 bits and any usual stand-in for infinity, yet with room for a recurrence to multiply.
inline constexpr Value largestTrialItem = 1'000'000'000'000;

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

/// Solves a row in a way that is known to be right.
using Oracle = RightAnswers (*)(Values);

Judgement judge(const Recurrence& recurrence, Oracle solve);

/// A recurrence that is right by definition: a catalogue problem's, or a lecturer's.
struct Reference {
  const Recurrence& recurrence;
  /// It gives a game's lead, so the first player's total is right too. Otherwise the one right
  /// answer counts as Measure::Gap.
  bool isLead = false;
  /// Its judges give only small positive numbers, so a recurrence need not suit any others.
  bool expectsPositive = false;
};

/// On rows of the signature's kind, leaving out those that the reference cannot fill. If it fills
/// none of two items or more, the judgement may have neither `computes` nor a counterexample.
Judgement judge(const Recurrence& recurrence, const Reference& reference);

/// A student's recurrence that could be read, with what the judge made of it.
struct JudgedRecurrence {
  Recurrence recurrence;
  /// Nothing while only the base case is written. Then only the first diagonal fills.
  std::optional<Judgement> judgement;
};

}  // namespace coinline
