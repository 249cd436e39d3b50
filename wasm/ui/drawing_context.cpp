#include "ui/drawing_context.h"

namespace coinline {

DrawingContext::DrawingContext() {
  makeCurrent();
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

void DrawingContext::makeCurrent() { ImGui::SetCurrentContext(&context_); }

void DrawingContext::beginFrame(ImVec2 size, float density) {
  makeCurrent();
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

void DrawingContext::endFrame() {
  // When it shuts down, the renderer frees those that only one context uses.
  context_.PlatformIO.Textures = atlas_.TexList;
  for (ImTextureData* texture : atlas_.TexList) texture->RefCount = 1;
  drawData_.Clear();
  drawData_.Valid = true;
  drawData_.DisplaySize = context_.IO.DisplaySize;
  drawData_.FramebufferScale = context_.IO.DisplayFramebufferScale;
  drawData_.Textures = &context_.PlatformIO.Textures;
  drawData_.AddDrawList(&list_);
}

}  // namespace coinline
