// How long a program's calls take by the length of the row, and so how long a longer one will.
#pragma once

#include <span>

#include "check/program.h"

namespace coinline {

/// On fewer items a rise in time is chance, such as a pause to collect a huge table.
inline constexpr int fewestItemsToGrow = 7;

/// All times are in milliseconds.
class Pace {
 public:
  /// The results are of rows of `count` items, and `milliseconds` passed for them all.
  void take(int count, std::span<const CallResult> results, double milliseconds);

  /// What a call costs however short its row, such as the start of a process.
  double fixedCost() const;
  /// What a row of that many items adds.
  double workFor(int count) const;
  /// Whether the last lengths each took measurably more work than the one before.
  bool isRising() const { return rise().size() > 1; }
  /// How many times more work one more item makes. 0 unless that is steady and large.
  double exponentialGrowth() const;

 private:
  struct Timing {
    int count;
    double milliseconds;
  };

  double workOf(const Timing& timing) const { return timing.milliseconds - quickest_.value_or(0); }
  /// Less work than this is lost in the noise.
  double noise() const;
  /// The last few timings, as long as each shows more work than the one before.
  std::span<const Timing> rise() const;
  double growth() const;

  std::vector<Timing> timings_;  ///< By rising count.
  bool hasSkipped_ = false;
  std::optional<double> quickest_;
  std::optional<double> overhead_;  ///< For each call, outside the times that the results give.
};

}  // namespace coinline
