// A trace that stores no table. The table is taken to fill by diagonals, so a step's cell is
// arithmetic, and a subclass works out what happens there.
#pragma once

#include <array>

#include "trace/trace.h"

namespace coinline {

class OnDemandTrace : public Trace {
 public:
  bool isOnDemand() const final { return true; }
  const Event& event(Step step) const final;
  Interval cellNear(Step step) const final;
  std::optional<Step> stepOf(Interval cell, Step now) const final;
  /// What a stored table would have cost.
  Cost costAt(Step step) const final;

  Step stepThatWrites(Interval cell) const;

 protected:
  explicit OnDemandTrace(Values items);
  virtual Event eventIn(Interval cell) const = 0;

 private:
  // A frame asks again and again about the current step and the inspected one.
  mutable std::array<Event, 2> latest_{{{.cell = {-1, -1}}, {.cell = {-1, -1}}}};
};

}  // namespace coinline
