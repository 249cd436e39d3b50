#include "renderer.h"

#include <cmath>

namespace coinline {
namespace {

static_assert(sizeof(ImDrawVert) == 20 && sizeof(ImDrawIdx) == 4, "as renderer.ts reads them");

auto bytesAt(const void* first, int count) {
  return emscripten::typed_memory_view(count, static_cast<const std::uint8_t*>(first));
}

int numberOf(ImTextureID texture) { return static_cast<int>(texture); }

}  // namespace

RenderedScreen::~RenderedScreen() {
  for (ImTextureData* texture : drawing().textures()) destroy(*texture);
}

void RenderedScreen::render() {
  for (ImTextureData* texture : drawing().textures()) bringUpToDate(*texture);
  const ImDrawList& list = drawing().list();
  const ImVec2 size = drawing().size();
  const float density = drawing().density();
  renderer_.call<void>("beginFrame", size.x, size.y, density,
                       bytesAt(list.VtxBuffer.Data, list.VtxBuffer.size_in_bytes()),
                       bytesAt(list.IdxBuffer.Data, list.IdxBuffer.size_in_bytes()));
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const auto [left, top, right, bottom] = command.ClipRect;
    if (command.ElemCount == 0 || right <= left || bottom <= top) continue;
    renderer_.call<void>("drawTriangles", numberOf(command.GetTexID()), command.IdxOffset,
                         command.ElemCount, left * density,
                         std::round(size.y * density) - bottom * density, (right - left) * density,
                         (bottom - top) * density);
  }
}

void RenderedScreen::bringUpToDate(ImTextureData& texture) {
  if (texture.Status == ImTextureStatus_WantCreate) {
    texture.SetTexID(renderer_.call<int>("createTexture", texture.Width, texture.Height));
    upload(texture, 0, 0, texture.Width, texture.Height);
  } else if (texture.Status == ImTextureStatus_WantUpdates) {
    const ImTextureRect changed = texture.UpdateRect;
    upload(texture, changed.x, changed.y, changed.w, changed.h);
  } else if (texture.Status == ImTextureStatus_WantDestroy && texture.UnusedFrames > 0) {
    destroy(texture);
  }
}

void RenderedScreen::upload(ImTextureData& texture, int x, int y, int width, int height) {
  const int pixels = (height - 1) * texture.Width + width;
  renderer_.call<void>("updateTexture", numberOf(texture.TexID), x, y, width, height,
                       bytesAt(texture.GetPixelsAt(x, y), pixels * texture.BytesPerPixel),
                       texture.Width);
  texture.SetStatus(ImTextureStatus_OK);
}

void RenderedScreen::destroy(ImTextureData& texture) {
  renderer_.call<void>("deleteTexture", numberOf(texture.TexID));
  texture.SetTexID(ImTextureID_Invalid);
  texture.SetStatus(ImTextureStatus_Destroyed);
}

}  // namespace coinline
