#include "lesson/control.h"

namespace coinline {

Control& addControl(Controls& controls, ControlId id, std::string_view label, Widget widget,
                    Handler handler) {
  return controls.emplace_back(Control{id, std::string(label), std::move(widget), handler});
}

Control& addButton(Controls& controls, ControlId id, std::string_view label, Handler handler,
                   bool enabled, Keys keys) {
  Control& control = addControl(controls, id, label, Button{}, handler);
  control.enabled = enabled;
  control.keys = keys;
  return control;
}

Control& addMenu(Controls& controls, ControlId id, std::string_view label, Menu menu,
                 Handler handler) {
  std::string face = menu.chosen < 0 ? "" : menu.choices[menu.chosen];
  Control& control = addControl(controls, id, label, std::move(menu), handler);
  control.face = std::move(face);
  return control;
}

}  // namespace coinline
