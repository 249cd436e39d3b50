// Lessons for tests.
#pragma once

#include <string>
#include <vector>

#include "options.h"
#include "update.h"

namespace coinline {

inline Lesson opened(const std::vector<Setting>& settings) {
  return configure(defaultLesson(), settings);
}

inline Lesson lessonAt(const std::string& coins, const std::string& step) {
  return opened({{"coins", coins}, {"step", step}});
}

inline Row rowOf(const Lesson& lesson) {
  return {lesson.trace->coins().begin(), lesson.trace->coins().end()};
}

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace coinline
