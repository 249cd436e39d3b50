// The parts of Dear ImGui that a screen draws with: a font atlas and one draw list. Nothing calls
// ImGui::NewFrame or ImGui::Begin, which would link in windows, navigation, tables and settings.
#pragma once

#include <imgui_internal.h>

namespace coinline {

class DrawingContext {
 public:
  /// It starts as the current one.
  DrawingContext();
  ~DrawingContext();
  DrawingContext(const DrawingContext&) = delete;
  DrawingContext& operator=(const DrawingContext&) = delete;

  /// So that ImGui::GetIO, and through it the renderer, find this one.
  void makeCurrent();

  /// Empties the list. `density` is the number of device pixels to one of its units.
  void beginFrame(ImVec2 size, float density);
  void endFrame();

  ImDrawList& list() { return list_; }
  /// What a renderer needs of the last frame that has ended.
  ImDrawData& drawData() { return drawData_; }

 private:
  ImFontAtlas atlas_;
  ImGuiContext context_{&atlas_};
  ImDrawList list_{&context_.DrawListSharedData};
  ImDrawData drawData_;
};

}  // namespace coinline
