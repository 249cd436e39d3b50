#include "method_view.h"

#include <algorithm>
#include <array>

#include "draft_story.h"
#include "words.h"

namespace coinline {
namespace {

std::string passNumber(const Trace& trace, int index) {
  return std::to_string(trace.events()[trace.milestones()[index] - 1].pass);
}

std::string ordinal(const Trace&, int index) { return std::to_string(index + 1); }

const Passes rowPasses{words::previousRow, words::nextRow, words::rowMark, passNumber};

}  // namespace

const Passes diagonalPasses{words::previousDiagonal, words::nextDiagonal, words::lengthMark,
                            ordinal};
const Passes branchPasses{words::previousBranch, words::nextBranch, words::branchMark, ordinal};

const MethodView& viewOf(const Method& method) {
#define COIN_LINE_ADDRESS(name) &name##View,
  static constexpr std::array views{COIN_LINE_METHODS(COIN_LINE_ADDRESS)};
#undef COIN_LINE_ADDRESS
  return *views[std::ranges::find(methods(), &method) - methods().begin()];
}

const MethodView& viewOf(const Trace& trace) {
  return trace.run().attempt ? ownView : viewOf(trace.method());
}

const Picture& pictureOf(const Lesson& lesson) {
  if (lesson.mode == Mode::Play && !lesson.match.peeks) return boardPicture;
  return lesson.trace->map() != nullptr ? mapPicture : viewOf(*lesson.trace).picture;
}

const Passes& passesOf(const Trace& trace) {
  return trace.goesByRows() ? rowPasses : viewOf(trace).passes;
}

}  // namespace coinline
