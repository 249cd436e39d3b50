// The rows that a recurrence or a program is judged on: every tiny row over a few values, and
// seeded ones. They are the same on every platform. Tested for being distinct, exact and of their
// kind.
#pragma once

#include "recurrence/judge.h"

namespace coinline {

/// What trial rows are made of.
class TrialItems {
 public:
  enum class Kind : std::uint8_t { Any, Small, Positive, Letters };

  /// Numbers of either sign, up to `largestTrialItem` in size.
  TrialItems() = default;
  /// Numbers of that kind.
  explicit TrialItems(Kind kind) : kind_(kind) {}
  /// Those that suit the reference. A text has every character that either recurrence names.
  TrialItems(const Reference& reference, const Recurrence& attempt);

  /// Distinct rows of that many numbers, the friendliest first.
  std::vector<Row> rowsOf(int size) const;
  /// The same in two parts. The second has at most `count` rows, and none of the first.
  std::vector<Row> tinyRowsOf(int size) const;
  std::vector<Row> seededRowsOf(int size, std::size_t count) const;
  /// The items that a counterexample may be made of, the easiest to reckon with first.
  Row friendly() const;

 private:
  void addSeededRows(std::vector<Row>& rows, int size, std::size_t count) const;
  Value itemFrom(Value draw, std::size_t range) const;

  Kind kind_ = Kind::Any;
  Row letters_;
};

}  // namespace coinline
