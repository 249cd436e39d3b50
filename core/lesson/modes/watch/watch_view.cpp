#include "lesson/control_ids.h"
#include "lesson/modes/mode_view.h"

namespace coinline {
namespace {

void addGoTo(Controls& controls, const Lesson& lesson) {
  if (!lesson.trace().isOnDemand()) return;
  const std::string label = format(tr("Go to i, j"));
  addControl(controls, ids::cell, label,
             Field{modeState<WatchState>(lesson).cellText, label, typing<watch::TypeCell>},
             always<watch::GoToCell{}>);
  addButton(controls, ids::go, tr("Go"), always<watch::GoToCell{}>);
}

}  // namespace

const ModeView WatchState::view{
    .title = tr("Watch"),
    .offersMethod = [](const MethodView&) { return true; },
    .offersMistakes = true,
    .addPictureControls = addGoTo,
};

}  // namespace coinline
