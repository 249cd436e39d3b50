// Whatever puts a lesson into words or pictures begins with a ScopedWording.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

/// Sets the lesson's language and its notation.
class ScopedWording {
 public:
  explicit ScopedWording(const Lesson& lesson)
      : locale_(lesson.locale()), notation_(lesson.preferences.notation) {}

 private:
  ScopedLocale locale_;
  ScopedNotation notation_;
};

}  // namespace coinline
