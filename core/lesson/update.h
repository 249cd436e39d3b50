// The one function that changes a lesson.
#pragma once

#include "lesson/actions.h"
#include "lesson/lesson.h"

namespace coinline {

struct Update {
  Lesson lesson;
  Effects effects;
};

Update update(Lesson lesson, const Action& action);

}  // namespace coinline
