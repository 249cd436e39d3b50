// A lesson for JavaScript: one handle an element. web/element/wasm.d.ts declares it.
#include <emscripten/bind.h>

#include "browser_fonts.h"
#include "check_values.h"
#include "input/input_messages.h"
#include "judge_bindings.h"
#include "lesson/homework/homework.h"
#include "lesson/options.h"
#include "lesson/saved_lesson.h"
#include "lesson/wording.h"
#include "lesson_values.h"
#include "renderer.h"
#include "shared_heap.h"
#include "slide_bindings.h"
#include "values.h"
#include "view/exports/exports.h"
#include "view/exports/file_name.h"
#include "view/homework_dialog.h"
#include "view/share_dialog.h"

namespace coinline {
namespace {

using emscripten::val;

FontSources& fontSources() {
  static FontSources sources;
  return sources;
}

void setFont(std::size_t face, const std::string& bytes) { fontSources().files[face] = bytes; }

void setSystemFonts(const val& fonts) {
  fontSources().system = std::make_unique<BrowserFonts>(fonts);
}

val names() {
  return Js(namesOf(allOptions(), [](const Option* option) { return option->name.english(); }))
      .value;
}

void requireMemoryFor(const std::vector<Setting>& settings) {
  for (const auto& [name, value] : settings) {
    if (name == "random" && value)
      requireMemory(static_cast<std::size_t>(readCount(*value).value_or(0)) * bytesPerItem);
  }
}

class Handle {
 public:
  void configure(const val& pairs) {
    Viewer& used = viewer();
    std::vector<Setting> settings = settingsFrom(pairs);
    requireMemoryFor(settings);
    used.dispatch(action::Configure{std::move(settings)});
  }
  void restore(const val& pairs, bool isReload) {
    viewer().dispatch(action::Restore{
        std::make_shared<const std::vector<Setting>>(settingsFrom(pairs)), isReload});
  }
  /// Asked before a long text is passed, since Embind does not check that it found room for one.
  void makeRoom(double bytes) {
    viewer();
    requireMemory(static_cast<std::size_t>(std::min(bytes, 2e9)));
  }
  void fill(const std::string& id, const std::string& text) { viewer().fill(id, text); }
  void activate(const std::string& id, double value) {
    viewer().activate(id, static_cast<Step>(value));
  }
  bool press(const std::string& key, bool isRepeat) { return viewer().press(key, isRepeat); }
  /// Asked before a file is read. A refusal goes on show.
  bool admitFile(double bytes) {
    if (bytes > mostTextBytes) viewer().dispatch(action::RefuseFile{});
    return bytes <= mostTextBytes;
  }
  void readAs(bool startsWithCount) {
    viewer().dispatch(action::ReadAs{startsWithCount ? Input::Judge : Input::List});
  }
  void replyToProgramRequest(int request, const val& reply) {
    viewer().dispatch(replyFrom(request, reply));
  }
  JudgeHandle judge(const val& program, const val& flags) {
    return {viewer().lesson(), program, flags};
  }
  SlidesHandle slides(const std::string& formatName, const std::string& steps) {
    return {viewer().lesson(), formatName, steps};
  }
  void startTour() { viewer().dispatch(action::GoToStop{1}); }

  void reportCopy(bool copied) {
    viewer().dispatch(action::ReportCopy{copied ? Copy::Copied : Copy::Selected});
  }
  template <class Sent, class... Fields>
  void dispatch(Fields... fields) {
    viewer().dispatch(Sent{std::move(fields)...});
  }
  template <val (*ValueOf)(const Lesson&)>
  val read() {
    return ValueOf(viewer().lesson());
  }

  std::string text() {
    return viewer().lesson().input.hidesText ? "" : viewer().lesson().input.text;
  }
  val link() { return settingsValue(linkTo(viewer().lesson())); }
  val settings() { return settingsValue(settingsOf(viewer().lesson())); }
  val assignment(const std::string& name, const std::string& items) {
    const ScopedWording wording(viewer().lesson());
    const auto made = assignmentSettings(viewer().lesson(), name, items);
    return made ? object({{"settings", settingsValue(*made)}})
                : object({{"error", messageFor(made.diagnostic())}});
  }
  val notation() {
    const Notation& used = viewer().lesson().preferences.notation;
    return object({{"pattern", used.pattern()}, {"firstIndex", used.firstIndex}});
  }
  std::string notationError(const std::string& pattern) {
    return refusalOf(viewer().lesson(), {"notation", pattern});
  }
  val saved() { return settingsValue(*save(viewer().lesson())); }
  val takeEffects() { return effectsValue(viewer().takeEffects()); }
  val dialogWords() {
    const ScopedWording wording(viewer().lesson());
    val all = val::object();
    for (const auto& [name, phrase] : dialogPhrases) all.set(name, format(phrase));
    for (const auto& [name, phrase] : homeworkPhrases) all.set(name, format(phrase));
    return all;
  }
  std::string fileName(const std::string& formatName) {
    return fileNameFor(viewer().lesson(), formatName);
  }
  val exported(const std::string& formatName, const val& sheets) {
    const ScopedWording wording(viewer().lesson());
    const auto text = exportAs(viewer().lesson(), formatName,
                               {.hasKey = sheets["hasKey"].isTrue(),
                                .showsRecurrence = sheets["showsRecurrence"].isTrue()});
    if (!text) return object({{"error", messageFor(text.diagnostic())}});
    // Embind would drop a byte order mark at the very start.
    return object({{"text", val(" " + *text).call<val>("slice", 1)}});
  }

  /// Makes a screen if there is none, which keeps the renderer until `sleep`.
  val build(const val& surface, const val& renderer) {
    viewer_.use(true);
    if (!awake_) awake_ = std::make_unique<RenderedScreen>(fontSources(), renderer);
    return frames_.of(runFrame(*awake_, viewer(), surfaceFrom(surface)));
  }
  /// Builds a frame without WebGL: as SVG, or only to place the controls of a lesson out of sight.
  val layOut(const val& surface) {
    const Surface wanted = surfaceFrom(surface);
    if (!wanted.asSvg) {
      Screen passing(fontSources());
      return frames_.of(runFrame(passing, viewer(), wanted));
    }
    awake_.reset();
    if (!plain_) plain_ = std::make_unique<Screen>(fontSources());
    return frames_.of(runFrame(*plain_, viewer(), wanted));
  }
  void render() {
    if (awake_) awake_->render();
  }
  void sleep() {
    const bool wasInSight = screen() != nullptr;
    awake_.reset();
    plain_.reset();
    if (wasInSight) viewer_.leaveSight();
  }
  void releaseRun() {
    viewer_.release();
    frames_ = {};
  }

  void movePointer(float x, float y, bool isTouch) {
    if (Screen* shown = screen()) shown->movePointer(Point{x, y}, isTouch);
  }
  void removePointer(bool isTouch) {
    if (Screen* shown = screen()) shown->movePointer(std::nullopt, isTouch);
  }
  void pressPointer(bool down) {
    if (Screen* shown = screen()) shown->pressPointer(down);
  }
  /// Queued in ImGui, these would trickle out one a frame, and lag.
  void gesture(float x, float y, float across, float down, float factor) {
    if (const Screen* shown = screen())
      viewer().gesture(shown->toScreen({x, y}), shown->toScreen({across, down}), factor);
  }

 private:
  Viewer& viewer() { return viewer_.use(screen() != nullptr); }

  Screen* screen() { return awake_ ? awake_.get() : plain_.get(); }

  ManagedViewer viewer_;
  FrameValues frames_;
  std::unique_ptr<RenderedScreen> awake_;
  std::unique_ptr<Screen> plain_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(lesson) {
  emscripten::function("setFont", &setFont);
  emscripten::function("setSystemFonts", &setSystemFonts);
  emscripten::function("optionNames", &names);
  emscripten::class_<Handle>("Lesson")
      .constructor()
      .function("configure", &Handle::configure)
      .function("restore", &Handle::restore)
      .function("makeRoom", &Handle::makeRoom)
      .function("saved", &Handle::saved)
      .function("takeEffects", &Handle::takeEffects)
      .function("badToken", &Handle::read<badTokenValue>)
      .function("fillWindow", &Handle::dispatch<action::FillWindow>)
      .function("suspend", &Handle::dispatch<action::Suspend>)
      .function("resume", &Handle::dispatch<action::Resume>)
      .function("type", &Handle::dispatch<action::Type, std::string>)
      .function("paste", &Handle::dispatch<action::Paste, std::string>)
      .function("fill", &Handle::fill)
      .function("setPageLanguage", &Handle::dispatch<action::SetPageLocale, std::string>)
      .function("dialogWords", &Handle::dialogWords)
      .function("submit", &Handle::dispatch<action::Submit>)
      .function("startTour", &Handle::startTour)
      .function("next", &Handle::dispatch<action::Next>)
      .function("previous", &Handle::dispatch<action::Previous>)
      .function("play", &Handle::dispatch<action::Play>)
      .function("pause", &Handle::dispatch<action::Pause>)
      .function("activate", &Handle::activate)
      .function("press", &Handle::press)
      .function("reportCopy", &Handle::reportCopy)
      .function("tick", &Handle::dispatch<action::Tick, double>)
      .function("text", &Handle::text)
      .function("state", &Handle::read<stateValue>)
      .function("narration", &Handle::read<narrationValue>)
      .function("help", &Handle::read<helpValue>)
      .function("code", &Handle::read<codeValue>)
      .function("details", &Handle::read<detailsValue>)
      .function("textTable", &Handle::read<textTableValue>)
      .function("settings", &Handle::settings)
      .function("homework", &Handle::read<homeworkValue>)
      .function("fixName", &Handle::dispatch<homework::FixName>)
      .function("assignment", &Handle::assignment)
      .function("notation", &Handle::notation)
      .function("notationError", &Handle::notationError)
      .function("readAs", &Handle::readAs)
      .function("solved", &Handle::read<solvedValue>)
      .function("programRequest", &Handle::read<programRequestValue>)
      .function("replyToProgramRequest", &Handle::replyToProgramRequest)
      .function("judge", &Handle::judge)
      .function("slides", &Handle::slides)
      .function("fileName", &Handle::fileName)
      .function("exported", &Handle::exported)
      .function("admitFile", &Handle::admitFile)
      .function("open", &Handle::dispatch<action::Open, std::string>)
      .function("setPresenting", &Handle::dispatch<action::SetPresenting, bool>)
      .function("releaseRun", &Handle::releaseRun)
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
