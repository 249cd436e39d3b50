// The controls that move through a lesson's steps.
#pragma once

#include <vector>

#include "controls.h"

namespace coinline {

void addTransport(std::vector<Control>& controls, const Lesson& lesson);

}  // namespace coinline
