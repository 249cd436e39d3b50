#include "renderer.h"

#include <emscripten/html5_webgl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

namespace coinline {

bool openWebGl() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = false;
  attributes.depth = false;
  attributes.antialias = false;  // ImGui softens its own edges.
  attributes.enableExtensionsByDefault = false;
  const auto context = emscripten_webgl_create_context("!coin-line", &attributes);
  return context != 0 &&
         emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

void closeWebGl() { emscripten_webgl_destroy_context(emscripten_webgl_get_current_context()); }

RenderedScreen::RenderedScreen(FontSources& sources) : Screen(sources) {
  assert(emscripten_webgl_get_current_context() != 0);
  ImGui_ImplOpenGL3_Init("#version 300 es");
}

RenderedScreen::~RenderedScreen() {
  drawing().makeCurrent();
  ImGui_ImplOpenGL3_Shutdown();
}

Frame RenderedScreen::build(Viewer& viewer, const Surface& surface) {
  drawing().makeCurrent();
  ImGui_ImplOpenGL3_NewFrame();
  return runFrame(*this, viewer, surface);
}

void RenderedScreen::render() {
  drawing().makeCurrent();
  ImGui_ImplOpenGL3_RenderDrawData(&drawing().drawData());
}

}  // namespace coinline
