#include "method_view.h"

#include <algorithm>
#include <array>

#include "words.h"

namespace coinline {
namespace {

std::string passNumber(const Trace& trace, int index) {
  return std::to_string(trace.events()[trace.milestones()[index] - 1].pass);
}

const Passes rowPasses{words::previousRow, words::nextRow, words::rowMark, passNumber};

}  // namespace

const Passes diagonalPasses{words::previousDiagonal, words::nextDiagonal, words::lengthMark,
                            passNumber};
const Passes branchPasses{words::previousBranch, words::nextBranch, words::branchMark,
                          [](const Trace&, int index) { return std::to_string(index + 1); }};

const MethodView& viewOf(const Method& method) {
#define COIN_LINE_ADDRESS(name) &name##View,
  static constexpr std::array views{COIN_LINE_METHODS(COIN_LINE_ADDRESS)};
#undef COIN_LINE_ADDRESS
  return *views[std::ranges::find(methods(), &method) - methods().begin()];
}

const Passes& passesOf(const Trace& trace) {
  return trace.goesByRows() ? rowPasses : viewOf(trace.method()).passes;
}

}  // namespace coinline
