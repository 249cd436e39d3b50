#include "view/viewer.h"

#include "base/characters.h"
#include "lesson/update.h"

namespace coinline {
namespace {

std::optional<int> indexOfKey(const Control& control, std::string_view key) {
  std::string_view rest = control.keys.names;
  for (int index = 0; !rest.empty(); ++index) {
    if (takeUntil(rest, ' ') == key) return index;
  }
  return std::nullopt;
}

}  // namespace

/// Leaves the camera where it is.
void Viewer::send(const Action& action) {
  Update next = update(std::move(lesson_), action);
  lesson_ = std::move(next.lesson);
  for (Effect& effect : next.effects) effects_.push_back(std::move(effect));
}

void Viewer::dispatch(const Action& action) {
  const int runBefore = lesson_.activeRun.id();
  const Picture* pictureBefore = &pictureOf(lesson_);
  const Step stepBefore = lesson_.step;
  const Step focusBefore = stepInFocus(lesson_);
  const bool wasRacing = isRacing(lesson_);
  send(action);
  const bool moved = wasRacing || lesson_.step != stepBefore || stepInFocus(lesson_) != focusBefore;
  if (lesson_.activeRun.id() != runBefore || &pictureOf(lesson_) != pictureBefore) {
    picture_.dropSamples();
    picture_.look({});
  } else if (moved && !isRacing(lesson_)) {
    picture_.follow(lesson_);
  }
  // An action asks for one zoom at most, as its last effect.
  if (const Zoom* zoom = effects_.empty() ? nullptr : std::get_if<Zoom>(&effects_.back())) {
    picture_.zoom(lesson_, *zoom);
    effects_.pop_back();
  }
  reportCloseUp();
}

void Viewer::reportCloseUp() {
  const bool isNear = picture_.isCloseUp(lesson_);
  if (isNear != lesson_.playback.isCloseUp) send(action::SetCloseUp{isNear});
}

void Viewer::run(const Control& control, Step value) {
  if (control.enabled && control.handler != nullptr) dispatch(control.handler(lesson_, value));
}

void Viewer::activate(std::string_view controlId, Step value) {
  for (const Control& control : controls()) {
    if (control.id.text() != controlId) continue;
    if (const auto* toggle = std::get_if<Toggle>(&control.widget)) value = toggle->value;
    if (const auto* menu = std::get_if<Menu>(&control.widget))
      value = std::clamp<Step>(value, 0, std::ssize(menu->choices) - 1);
    run(control, value);
    return;
  }
}

void Viewer::fill(std::string_view controlId, const std::string& text) {
  for (const Control& control : controls()) {
    if (control.id.text() != controlId) continue;
    if (const auto* field = std::get_if<Field>(&control.widget)) dispatch(field->onType(text));
    if (const auto* field = std::get_if<ProgramField>(&control.widget))
      dispatch(field->onType(text));
  }
}

bool Viewer::press(std::string_view key, bool isRepeat) {
  return std::ranges::any_of(controls(), [&](const Control& control) {
    const auto index = indexOfKey(control, key);
    if (index && !(isRepeat && control.keys.ignoresRepeats)) run(control, *index);
    return index && (control.enabled || !control.keys.yieldsToDeck);
  });
}

void Viewer::tap(PointerInput input) {
  const RenderContext context = picture_.context(lesson_);
  const auto modeTap = lesson_.view().tap;
  if (const auto action = modeTap == nullptr ? std::nullopt : modeTap(lesson_, context, input.at)) {
    dispatch(*action);
    return;
  }
  const auto step = pictureOf(lesson_).stepAt(context, input.at);
  const bool isSecondTap = step == lesson_.playback.pinned;
  send(action::Inspect{isSecondTap ? std::nullopt : step});
  if (input.kind == PointerInput::Kind::Click) send(action::Hover{step});
}

void Viewer::point(PointerInput input) {
  using enum PointerInput::Kind;
  if (!lesson_.trace().canStep()) return;
  if (input.kind == Drag) gesture({}, input.at);
  if (input.kind == Click || input.kind == Touch) tap(input);
  if (input.kind == Leave) send(action::Hover{});
  if (input.kind == Hover && !lesson_.playback.playing)
    send(action::Hover{pictureOf(lesson_).stepAt(picture_.context(lesson_), input.at)});
}

void Viewer::gesture(Point centre, Point offset, float factor) {
  if (!lesson_.trace().canStep()) return;
  picture_.look(picture_.grid(lesson_).pannedBy(offset));
  if (factor != 1) picture_.look(picture_.grid(lesson_).zoomedAt(centre, factor));
  reportCloseUp();
}

void Viewer::release() {
  lesson_.activeRun.release(lesson_.input.random);
  picture_.dropSamples();
}

}  // namespace coinline
