#include "viewer.h"

#include <algorithm>
#include <utility>

#include "options.h"
#include "playback.h"
#include "spotlight.h"

namespace coinline {

/// A new run is shown whole. Otherwise the camera follows the step in focus.
template <class Change>
void Viewer::change(Change makeNext) {
  const auto traceBefore = lesson_.trace;
  const int stepBefore = lesson_.step;
  const auto inspectedBefore = lesson_.inspected;
  const bool wasRacing = isRacing(lesson_);
  lesson_ = makeNext(std::move(lesson_));
  const bool moved =
      wasRacing || lesson_.step != stepBefore || lesson_.inspected != inspectedBefore;
  if (lesson_.trace != traceBefore) {
    camera_ = {};
  } else if (const auto place = placeInFocus(); place && moved && !isRacing(lesson_)) {
    camera_ = grid().showing(*place);
  }
}

void Viewer::configure(const std::vector<Setting>& changes) {
  change([&](Lesson lesson) { return coinline::configure(std::move(lesson), changes); });
}

void Viewer::dispatch(const Action& action) {
  change([&](Lesson lesson) { return update(std::move(lesson), action); });
}

void Viewer::activate(std::string_view controlId, int value) {
  for (const Control& control : controls()) {
    if (control.id == controlId) run(control, control.role == Role::Tab ? control.value : value);
  }
}

bool Viewer::press(std::string_view key) {
  const bool wasInspecting = lesson_.inspected.has_value();
  return std::ranges::any_of(controls(), [&](const Control& control) {
    const auto index = indexOfKey(control, key);
    if (index) run(control, *index);
    if (key == "Escape" && control.role == Role::Picture) return wasInspecting;
    return index && (control.enabled || (control.id != "next" && control.id != "previous"));
  });
}

void Viewer::shelve() {
  if (!lesson_.trace) return;
  shelvedRow_ = lesson_.trace->row();
  lesson_.trace.reset();
}

void Viewer::unshelve() {
  if (!lesson_.trace)
    lesson_.trace = std::make_shared<const Trace>(std::move(shelvedRow_), lesson_.run);
}

void Viewer::pointAt(std::optional<int> step) {
  lesson_ = update(std::move(lesson_), action::Inspect{step});
}

void Viewer::pan(Point offset) {
  if (lesson_.trace->canStep()) camera_ = grid().pannedBy(offset);
}

void Viewer::zoomAt(Point point, float factor) {
  if (lesson_.trace->canStep()) camera_ = grid().zoomedAt(point, factor);
}

void Viewer::run(const Control& control, int value) {
  if (!control.enabled || control.command == nullptr) return;
  const Command command = control.command(lesson_, value);
  if (const auto* action = std::get_if<Action>(&command)) dispatch(*action);
  if (const auto* direction = std::get_if<Zoom>(&command)) zoom(*direction);
}

void Viewer::zoom(Zoom direction) {
  if (direction == Zoom::Fit) {
    camera_ = {};
    return;
  }
  const Grid before = grid();
  const auto place = placeInFocus();
  const bool inView = place && before.body().contains(before.pointOf(*place));
  zoomAt(inView ? before.pointOf(*place) : before.body().centre(),
         direction == Zoom::In ? before.zoomStep() : 1 / before.zoomStep());
  if (inView) camera_ = grid().showing(*place);
}

/// At the result, the place of the last event, where the answer stands.
std::optional<Point> Viewer::placeInFocus() const {
  const Trace& trace = *lesson_.trace;
  const int step = std::min(stepInFocus(lesson_), trace.lastStep() - 1);
  return step < 1 ? std::nullopt : std::optional(picture().placeOf(trace, step));
}

}  // namespace coinline
