// A screen that hands its triangles and textures to web/element/renderer.ts.
#pragma once

#include <emscripten/val.h>

#include "ui/screen.h"

namespace coinline {

class RenderedScreen : public Screen {
 public:
  RenderedScreen(FontSources& sources, emscripten::val renderer)
      : Screen(sources), renderer_(std::move(renderer)) {}
  ~RenderedScreen();

  /// Draws the last frame built into the lower left corner of the renderer's canvas, which must
  /// have been cleared to the page's colour.
  void render();

 private:
  void bringUpToDate(ImTextureData& texture);
  void upload(ImTextureData& texture, int x, int y, int width, int height);
  void destroy(ImTextureData& texture);

  emscripten::val renderer_;
};

}  // namespace coinline
