// The controls that move through a lesson's steps.
#pragma once

#include "lesson/control.h"

namespace coinline {

void addTransport(Controls& controls, const Lesson& lesson);

}  // namespace coinline
