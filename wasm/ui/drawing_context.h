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

  /// Makes it the current one, and empties the list. `density` is the number of device pixels to
  /// one of its units.
  void beginFrame(ImVec2 size, float density);

  ImDrawList& list() { return list_; }
  ImVec2 size() const { return context_.IO.DisplaySize; }
  float density() const { return context_.IO.DisplayFramebufferScale.x; }
  /// The atlas, and any earlier ones that a renderer has yet to free.
  const ImVector<ImTextureData*>& textures() const { return atlas_.TexList; }

 private:
  ImFontAtlas atlas_;
  ImGuiContext context_{&atlas_};
  ImDrawList list_{&context_.DrawListSharedData};
};

}  // namespace coinline
