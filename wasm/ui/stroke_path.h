// Strokes a path with any Dear ImGui 1.92.
#pragma once

#include <imgui.h>

namespace coinline {

/// ImGui 1.92.8 swapped the flags and the thickness here, in AddRect and in AddPolyline. Each
/// converts silently to the other, so the order is read from the signature.
template <class List>
void strokePath(List& list, ImU32 ink, float thickness, ImDrawFlags flags = ImDrawFlags_None) {
  using ThicknessFirst = void (List::*)(ImU32, float, ImDrawFlags);
  if constexpr (requires { static_cast<ThicknessFirst>(&List::PathStroke); }) {
    list.PathStroke(ink, thickness, flags);
  } else {
    list.PathStroke(ink, flags, thickness);
  }
}

}  // namespace coinline
