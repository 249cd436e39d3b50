#include "problems/method_view.h"

namespace coinline {
namespace {

std::string passNumber(const Trace& trace, int index) {
  return std::to_string(trace.event(trace.milestones()[index]).pass);
}

std::string ordinal(const Trace&, int index) { return std::to_string(index + 1); }

}  // namespace

const Passes diagonalPasses{tr("Previous diagonal"), tr("Next diagonal"), tr("length {0}"),
                            ordinal};

const Passes rowPasses{tr("Previous row"), tr("Next row"), tr("row {0}"), passNumber};

const Passes branchPasses{tr("Previous branch"), tr("Next branch"), tr("branch {0}"), ordinal};

}  // namespace coinline
