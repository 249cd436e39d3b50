#include "lesson/control_ids.h"
#include "lesson/modes/mode_view.h"

namespace coinline {
namespace {

constexpr ControlId cellField{"cell"};
constexpr ControlId goButton{"go"};

void addGoTo(Controls& controls, const Lesson& lesson) {
  if (!lesson.trace().isOnDemand()) return;
  const std::string label = format(tr("Go to i, j"));
  addControl(controls, cellField, label,
             Field{modeState<WatchState>(lesson).cellText, label, typing<watch::TypeCell>},
             always<watch::GoToCell{}>);
  addButton(controls, goButton, tr("Go"), always<watch::GoToCell{}>);
}

}  // namespace

const ModeView WatchState::view{
    .title = tr("Watch"),
    .layout = {.field = cellField, .fieldButton = goButton},
    .offersMethod = [](const MethodView&) { return true; },
    .offersMistakes = true,
    .addPictureControls = addGoTo,
};

}  // namespace coinline
