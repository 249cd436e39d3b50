#include "viewer.h"

#include <algorithm>
#include <utility>

#include "board_picture.h"
#include "match.h"
#include "options.h"
#include "playback.h"
#include "quiz.h"
#include "table_geometry.h"

namespace coinline {

/// A new run or picture is shown whole. Otherwise the camera follows the step in focus.
template <class Change>
void Viewer::change(Change makeNext) {
  const std::weak_ptr traceBefore = lesson_.trace;
  const Picture* pictureBefore = &picture();
  const Step stepBefore = lesson_.step;
  const Step focusBefore = stepInFocus(lesson_);
  const bool wasRacing = isRacing(lesson_);
  lesson_ = makeNext(std::move(lesson_));
  const bool moved = wasRacing || lesson_.step != stepBefore || stepInFocus(lesson_) != focusBefore;
  if (lesson_.trace != traceBefore.lock() || &picture() != pictureBefore) {
    chart_ = {};
    look({});
  } else if (const auto place = placeInFocus(); place && moved && !isRacing(lesson_)) {
    look(grid().showing(*place));
  }
}

void Viewer::look(Camera camera) {
  camera_ = camera;
  if (const bool isNear = isCloseUp(); isNear != lesson_.playback.isCloseUp)
    lesson_ = update(std::move(lesson_), action::SetCloseUp{isNear});
}

bool Viewer::isCloseUp() const {
  return lesson_.trace->map() != nullptr && cellNumeralSize(grid(), *lesson_.trace) > 0;
}

void Viewer::configure(const std::vector<Setting>& changes) {
  change([&](Lesson lesson) { return coinline::configure(std::move(lesson), changes); });
}

void Viewer::dispatch(const Action& action) {
  change([&](Lesson lesson) { return update(std::move(lesson), action); });
}

void Viewer::activate(std::string_view controlId, Step value) {
  const std::vector<Control> all = controls();
  const auto control = std::ranges::find(all, controlId, &Control::id);
  if (control == all.end()) return;
  const bool hasOwnValue = control->role == Role::Tab || control->role == Role::Toggle;
  run(*control, hasOwnValue ? control->value : value);
}

void Viewer::fill(std::string_view controlId, const std::string& text) {
  for (const Control& control : controls()) {
    if (control.id == controlId && control.role == Role::Entry)
      dispatch(action::Fill{static_cast<action::Field>(control.value), text});
  }
}

bool Viewer::press(std::string_view key, bool isRepeat) {
  return std::ranges::any_of(controls(), [&](const Control& control) {
    const auto index = indexOfKey(control, key);
    if (index && !(isRepeat && control.ignoresRepeats)) run(control, *index);
    return index && (control.enabled || !control.yieldsKeys);
  });
}

void Viewer::shelve() {
  if (!lesson_.trace) return;
  coinsShelved_ = lesson_.trace->coins().size();
  if (!lesson_.drawn) shelvedRow_ = lesson_.trace->row();
  lesson_.trace.reset();
  chart_ = {};
}

void Viewer::unshelve() {
  if (lesson_.trace) return;
  if (const auto drawn = lesson_.drawn)
    shelvedRow_ = std::make_shared<const Row>(randomRow(drawn->count, drawn->seed));
  lesson_.trace = std::make_shared<const Trace>(std::move(shelvedRow_), runInForce(lesson_));
  coinsShelved_ = 0;
}

void Viewer::refine() {
  const LongTable* map = lesson_.trace->map();
  if (map == nullptr) return;
  chart_.aim(map->index(), grid());
  chart_.refine();
}

void Viewer::pointAt(const Action& action) { lesson_ = update(std::move(lesson_), action); }

bool Viewer::answerAt(Point point) {
  if (isInGame(lesson_)) {
    const auto side = endAt(shot(), point);
    if (side) dispatch(action::Take{*side});
    return side.has_value();
  }
  const auto step = isPicking(lesson_) ? picture().stepAt(shot(), point) : std::nullopt;
  if (step) dispatch(action::Pick{lesson_.trace->cellNear(*step)});
  return step.has_value();
}

void Viewer::pan(Point offset) {
  if (lesson_.trace->canStep()) look(grid().pannedBy(offset));
}

void Viewer::zoomAt(Point point, float factor) {
  if (lesson_.trace->canStep()) look(grid().zoomedAt(point, factor));
}

void Viewer::run(const Control& control, Step value) {
  if (!control.enabled || control.command == nullptr) return;
  const Command command = control.command(lesson_, value);
  if (const auto* action = std::get_if<Action>(&command)) dispatch(*action);
  if (const auto* direction = std::get_if<Zoom>(&command)) zoom(*direction);
}

void Viewer::zoom(Zoom direction) {
  if (direction == Zoom::Fit) {
    look({});
    return;
  }
  if (direction == Zoom::ToCell) {
    dispatch(action::GoToCell{});
    if (lesson_.optionProblems.empty())
      look({.zoom = grid().closestZoom() * 0.7F, .centre = placeInFocus().value_or(Point{})});
    return;
  }
  const Grid before = grid();
  const auto place = placeInFocus();
  const bool inView = place && before.body().inset(-1, -1).contains(before.pointOf(*place));
  zoomAt(inView ? before.pointOf(*place) : before.body().centre(),
         direction == Zoom::In ? before.zoomStep() : 1 / before.zoomStep());
  if (inView) look(grid().showing(*place));
}

/// At the result, the place of the last event, where the answer stands.
std::optional<Point> Viewer::placeInFocus() const {
  const Trace& trace = *lesson_.trace;
  const Step step =
      std::min(stepInFocus(lesson_) + (questionIn(lesson_) ? 1 : 0), trace.lastStep() - 1);
  if (step < 1 || picture().placeOf == nullptr) return std::nullopt;
  return picture().placeOf(trace, step);
}

}  // namespace coinline
