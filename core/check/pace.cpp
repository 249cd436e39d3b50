#include "check/pace.h"

#include <algorithm>
#include <cmath>

namespace coinline {
namespace {

/// Of two, the lower. So one pause of the machine changes nothing.
double medianTime(std::span<const CallResult> results) {
  std::vector<double> times;
  for (const CallResult& result : results) times.push_back(result.milliseconds);
  std::sort(times.begin(), times.end());  // NOLINT(modernize-use-ranges): the library has this one.
  return times[(times.size() - 1) / 2];
}

}  // namespace

void Pace::take(int count, std::span<const CallResult> results, double milliseconds) {
  for (const CallResult& result : results) milliseconds -= result.milliseconds;
  const double overhead = std::max(0.0, milliseconds) / static_cast<double>(results.size());
  overhead_ = std::min(overhead_.value_or(overhead), overhead);
  const double time = medianTime(results);
  quickest_ = std::min(quickest_.value_or(time), time);
  if (!timings_.empty() && count <= timings_.back().count) return;
  // Many programs answer every even row at once, which says nothing about the next odd one.
  const Timing timing{count, time};
  hasSkipped_ = !hasSkipped_ && !rise().empty() && workOf(timing) < noise();
  if (!hasSkipped_) timings_.push_back(timing);
}

double Pace::fixedCost() const { return quickest_.value_or(0) + overhead_.value_or(0); }

/// A browser's clock may count in whole milliseconds, and a busy machine may double any time.
double Pace::noise() const { return std::max(1.0, quickest_.value_or(0)); }

std::span<const Pace::Timing> Pace::rise() const {
  constexpr std::size_t longest = 5;
  std::size_t first = timings_.size();
  while (first > 0 && timings_.size() - first < longest && workOf(timings_[first - 1]) >= noise() &&
         (first == timings_.size() || workOf(timings_[first - 1]) < workOf(timings_[first])))
    --first;
  return std::span(timings_).subspan(first);
}

double Pace::growth() const {
  const std::span<const Timing> rising = rise();
  if (rising.empty() || timings_.size() < 2) return 1;
  // A single timing has risen at least from the noise.
  const Timing& from = rising.size() > 1 ? rising.front() : timings_[timings_.size() - 2];
  const double ratio = workOf(rising.back()) / std::max(workOf(from), noise());
  return std::max(1.0, std::pow(ratio, 1.0 / (rising.back().count - from.count)));
}

double Pace::exponentialGrowth() const {
  // A polynomial stays below this, on all but the shortest rows.
  constexpr double least = 1.35;
  // Two timings may differ by chance.
  return rise().size() > 2 && timings_.back().count >= fewestItemsToGrow && growth() >= least
             ? growth()
             : 0;
}

double Pace::workFor(int count) const {
  if (timings_.empty() || count < fewestItemsToGrow) return 0;
  for (const Timing& timing : timings_) {
    if (timing.count >= count) return workOf(timing);
  }
  return workOf(timings_.back()) * std::pow(growth(), count - timings_.back().count);
}

}  // namespace coinline
