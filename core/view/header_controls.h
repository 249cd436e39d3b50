// The controls along the top: the row, where it comes from, the modes and sharing.
#pragma once

#include "lesson/control.h"

namespace coinline {

void addHeaderControls(Controls& controls, const Lesson& lesson);

/// Whether the text is a column whose first number may be a coin or a count.
inline bool offersReadings(const Lesson& lesson) {
  return lesson.input.diagnostic && lesson.input.diagnostic->cause == Cause::CountOrCoin;
}

/// On the button that chooses it, in that language.
std::string nextLocaleName(const Lesson& lesson);

}  // namespace coinline
