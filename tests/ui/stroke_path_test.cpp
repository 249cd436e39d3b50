#include "ui/stroke_path.h"

#include <gtest/gtest.h>

#include <utility>

namespace coinline {
namespace {

using Stroked = std::pair<float, ImDrawFlags>;

// NOLINTBEGIN(readability-identifier-naming): the names are ImGui's.
struct ListBeforeTheSwap {
  Stroked stroked;
  void PathStroke(ImU32, ImDrawFlags flags, float thickness) { stroked = {thickness, flags}; }
};

struct ListAfterTheSwap {
  Stroked stroked;
  void PathStroke(ImU32, float thickness, ImDrawFlags flags) { stroked = {thickness, flags}; }
  void PathStroke(ImU32, ImDrawFlags, float) = delete;
};
// NOLINTEND(readability-identifier-naming)

template <class List>
Stroked strokedOn(List list) {
  strokePath(list, 0, 2.5F, ImDrawFlags_Closed);
  return list.stroked;
}

TEST(StrokePath, KeepsThicknessAndFlagsApartInEitherOrder) {
  const Stroked wanted{2.5F, ImDrawFlags_Closed};
  EXPECT_EQ(strokedOn(ListBeforeTheSwap{}), wanted);
  EXPECT_EQ(strokedOn(ListAfterTheSwap{}), wanted);
}

}  // namespace
}  // namespace coinline
