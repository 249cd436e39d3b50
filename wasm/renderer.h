// A screen joined to the document's one WebGL 2 context, through ImGui's own OpenGL 3 renderer.
#pragma once

#include "ui/screen.h"

namespace coinline {

/// Takes the canvas registered as specialHTMLTargets["!coin-line"]. False without WebGL 2.
bool openWebGl();

/// Every RenderedScreen must have gone first.
void closeWebGl();

class RenderedScreen : public Screen {
 public:
  explicit RenderedScreen(FontSources& sources);
  ~RenderedScreen();

  /// Builds a frame without drawing it.
  Frame build(Viewer& viewer, const Surface& surface);
  /// Draws the last frame built into the lower left corner of the shared canvas.
  void render();
};

}  // namespace coinline
