#include "ui/drawing_context.h"

namespace coinline {

DrawingContext::DrawingContext() {
  ImGui::SetCurrentContext(&context_);
  context_.IO.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  ImDrawListSharedData& shared = context_.DrawListSharedData;
  shared.Context = &context_;
  shared.FontAtlas = &atlas_;
  shared.InitialFlags = ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedLinesUseTex |
                        ImDrawListFlags_AntiAliasedFill;
  shared.SetCircleTessellationMaxError(context_.Style.CircleTessellationMaxError);
  ImFontAtlasAddDrawListSharedData(&atlas_, &shared);
}

DrawingContext::~DrawingContext() {
  ImFontAtlasRemoveDrawListSharedData(&atlas_, &context_.DrawListSharedData);
  ImGui::SetCurrentContext(nullptr);
}

void DrawingContext::beginFrame(ImVec2 size, float density) {
  ImGui::SetCurrentContext(&context_);
  context_.IO.DisplaySize = size;
  context_.IO.DisplayFramebufferScale = {density, density};
  ImFontAtlasUpdateNewFrame(&atlas_, ++context_.FrameCount, true);
  for (ImFont* font : atlas_.Fonts) font->CurrentRasterizerDensity = density;
  list_._ResetForNewFrame();
  // Edges soften over one device pixel, not over one CSS pixel.
  list_._FringeScale = 1 / density;
  list_.PushTexture(atlas_.TexRef);
  list_.PushClipRect({0, 0}, size);
}

}  // namespace coinline
