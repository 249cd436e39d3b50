// Reads from ImGui what the pointer did on the picture.
#include <imgui.h>

#include "ui/screen.h"

namespace coinline {

PointerInput PicturePointer::read(Rect picture) {
  using enum PointerInput::Kind;
  const ImGuiIO& io = ImGui::GetIO();
  if (picture.width < 1 || picture.height < 1) return {};
  ImGui::SetCursorScreenPos({picture.x, picture.y});
  const bool released = ImGui::InvisibleButton("picture", {picture.width, picture.height});
  const Point at{io.MousePos.x, io.MousePos.y};
  const bool isMouse = io.MouseSource == ImGuiMouseSource_Mouse;
  const bool hovering = isMouse && ImGui::IsItemHovered();
  const bool hasMoved = std::exchange(last_, at) != at;
  const bool wasHovering = std::exchange(wasHovering_, hovering);
  if (ImGui::IsItemActivated()) hasDragged_ = false;
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    hasDragged_ = true;
    return {Drag, {io.MouseDelta.x, io.MouseDelta.y}};
  }
  if (released && !hasDragged_) return {isMouse ? Click : Touch, at};
  // Only on a move: a pointer at rest must not take the panel away from each new step.
  if (hovering && hasMoved) return {Hover, at};
  return {wasHovering && !hovering ? Leave : Nothing};
}

}  // namespace coinline
