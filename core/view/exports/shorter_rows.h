// What a refusal offers: the longest row that an export could take.
#pragma once

#include <functional>

#include "lesson/lesson.h"

namespace coinline {

/// How many items like the lesson's can be stepped through and pass the test, from 1 up to `most`.
std::size_t mostItemsThatFit(const Lesson& lesson, std::size_t most,
                             const std::function<bool(Lesson& shorter)>& fits);

}  // namespace coinline
