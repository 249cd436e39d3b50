// What the picture and the step panel show now, in any mode.
#pragma once

#include "lesson/modes/mode_view.h"

namespace coinline {

Explanation explanationOf(const Lesson& lesson, Step focus);
inline Explanation explanationOf(const Lesson& lesson) {
  return explanationOf(lesson, stepInFocus(lesson));
}

inline const Picture& pictureOf(const Lesson& lesson) { return *lesson.view().picture(lesson); }

Scene sceneOf(const Lesson& lesson);

}  // namespace coinline
