// The controls that choose a mode, and those of each mode.
#pragma once

#include <vector>

#include "controls.h"

namespace coinline {

void addModeToggles(std::vector<Control>& controls, const Lesson& lesson);

/// Those above the picture, and those in the step panel.
void addModeSetUp(std::vector<Control>& controls, const Lesson& lesson);
void addModeTasks(std::vector<Control>& controls, const Lesson& lesson);

}  // namespace coinline
