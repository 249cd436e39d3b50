// All the controls that a lesson offers.
#pragma once

#include "lesson/control.h"

namespace coinline {

/// In reading and tab order. Some are alternatives, of which the layout places one.
Controls controlsOf(const Lesson& lesson, const Camera& camera);

void addHeaderControls(Controls& controls, const Lesson& lesson);

/// On the button that chooses it, in that language.
std::string nextLocaleName(const Lesson& lesson);

void addTransport(Controls& controls, const Lesson& lesson);

}  // namespace coinline
