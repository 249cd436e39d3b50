// All the controls that a lesson offers.
#pragma once

#include "lesson/control.h"

namespace coinline {

/// In reading and tab order. Some are alternatives, of which the layout places one.
Controls controlsOf(const Lesson& lesson, const Camera& camera);

}  // namespace coinline
