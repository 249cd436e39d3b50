#include "viewer.h"

#include <utility>

#include "options.h"
#include "playback.h"
#include "view.h"

namespace coinline {
namespace {

constexpr float zoomStep = 1.6F;

}  // namespace

/// A new row is shown whole. Otherwise the camera follows the cell in focus.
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
  } else if (const auto cell = cellInFocus(); cell && moved && !isRacing(lesson_)) {
    camera_ = geometry().showing(*cell);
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
    if (control.id == controlId) run(control, value);
  }
}

bool Viewer::press(std::string_view key) {
  for (const Control& control : controls()) {
    if (const auto index = indexOfKey(control, key)) {
      run(control, *index);
      return true;
    }
  }
  return false;
}

void Viewer::pointAt(std::optional<Interval> cell) {
  lesson_ = update(std::move(lesson_), action::Inspect{cell});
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
  const TableGeometry before = geometry();
  const auto cell = cellInFocus();
  const bool inView = cell && before.body().contains(before.cell(*cell).centre());
  zoomAt(inView ? before.cell(*cell).centre() : before.body().centre(),
         direction == Zoom::In ? zoomStep : 1 / zoomStep);
  if (inView) camera_ = geometry().showing(*cell);
}

/// At the result, the corner where the answer stands and the perfect game starts.
std::optional<Interval> Viewer::cellInFocus() const {
  const Trace& trace = *lesson_.trace;
  const auto write = trace.writeAt(std::min(stepInFocus(lesson_), trace.lastStep() - 1));
  if (!write) return std::nullopt;
  return write->cell;
}

}  // namespace coinline
