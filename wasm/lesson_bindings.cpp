// A lesson for JavaScript: one handle an element. web/element/wasm.d.ts declares it.
#include <emscripten/bind.h>

#include <memory>
#include <string>

#include "lesson_values.h"
#include "options.h"
#include "renderer.h"
#include "values.h"
#include "viewer.h"

namespace coinline {
namespace {

using emscripten::val;

FontFiles& fontFiles() {
  static FontFiles files;
  return files;
}

void setFont(std::size_t face, const std::string& bytes) { fontFiles()[face] = bytes; }

val names() { return Js(optionNames()).value; }

class Handle {
 public:
  void configure(const val& pairs) { viewer_.configure(settingsFrom(pairs)); }
  void type(const std::string& text) { viewer_.dispatch(action::Type{text}); }
  void activate(const std::string& id, int value) { viewer_.activate(id, value); }
  bool press(const std::string& key) { return viewer_.press(key); }
  void reportCopy(bool copied) {
    viewer_.dispatch(action::ReportCopy{copied ? Copy::Copied : Copy::Selected});
  }
  void tick(double seconds) { viewer_.dispatch(action::Tick{seconds}); }
  template <class Plain>
  void dispatch() {
    viewer_.dispatch(Plain{});
  }

  std::string text() const { return viewer_.lesson().text; }
  val state() const { return stateValue(viewer_.lesson()); }
  val narration() const { return narrationValue(viewer_.lesson()); }
  val code() const { return codeValue(viewer_.lesson()); }
  val mirror() const { return mirrorValue(viewer_.lesson()); }
  val link() const { return linkValue(viewer_.lesson()); }

  /// Makes a screen if there is none. Precondition: WebGL is open.
  val build(const val& surface) {
    if (!awake_) awake_ = std::make_unique<RenderedScreen>(fontFiles());
    return frameValue(awake_->build(viewer_, surfaceFrom(surface)));
  }
  /// Places the controls without WebGL, so that a lesson out of sight can still be tabbed to.
  val layOut(const val& surface) {
    return frameValue(Screen(fontFiles()).draw(viewer_, surfaceFrom(surface)));
  }
  void render() {
    if (awake_) awake_->render();
  }
  void sleep() { awake_.reset(); }

  void movePointer(float x, float y, bool isTouch) {
    if (awake_) awake_->screen().movePointer(Point{x, y}, isTouch);
  }
  void removePointer(bool isTouch) {
    if (awake_) awake_->screen().movePointer(std::nullopt, isTouch);
  }
  void pressPointer(bool down) {
    if (awake_) awake_->screen().pressPointer(down);
  }
  void gesture(float x, float y, float across, float down, float factor) {
    if (awake_) awake_->screen().gesture(viewer_, {x, y}, {across, down}, factor);
  }

 private:
  Viewer viewer_;
  std::unique_ptr<RenderedScreen> awake_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(lesson) {
  emscripten::function("setFont", &setFont);
  emscripten::function("optionNames", &names);
  emscripten::function("openWebGl", &openWebGl);
  emscripten::function("closeWebGl", &closeWebGl);
  emscripten::class_<Handle>("Lesson")
      .constructor()
      .function("configure", &Handle::configure)
      .function("type", &Handle::type)
      .function("submit", &Handle::dispatch<action::Submit>)
      .function("next", &Handle::dispatch<action::Next>)
      .function("previous", &Handle::dispatch<action::Previous>)
      .function("play", &Handle::dispatch<action::Play>)
      .function("pause", &Handle::dispatch<action::Pause>)
      .function("activate", &Handle::activate)
      .function("press", &Handle::press)
      .function("reportCopy", &Handle::reportCopy)
      .function("tick", &Handle::tick)
      .function("text", &Handle::text)
      .function("state", &Handle::state)
      .function("narration", &Handle::narration)
      .function("code", &Handle::code)
      .function("mirror", &Handle::mirror)
      .function("link", &Handle::link)
      .function("build", &Handle::build)
      .function("layOut", &Handle::layOut)
      .function("render", &Handle::render)
      .function("sleep", &Handle::sleep)
      .function("movePointer", &Handle::movePointer)
      .function("removePointer", &Handle::removePointer)
      .function("pressPointer", &Handle::pressPointer)
      .function("gesture", &Handle::gesture);
}

}  // namespace coinline
