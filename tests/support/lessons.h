// Lessons for tests.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "mistakes.h"
#include "options.h"
#include "update.h"

namespace coinline {

inline std::ostream& operator<<(std::ostream& out, const Setting& setting) {
  return out << setting.name << '=' << setting.value.value_or("(removed)");
}

inline Lesson opened(const std::vector<Setting>& settings) {
  return configure(defaultLesson(), settings);
}

inline Lesson lessonAt(const std::string& coins, const std::string& step) {
  return opened({{"coins", coins}, {"step", step}});
}

/// Every method in each of its orders, and every mistake in each.
inline std::vector<std::vector<Setting>> everyRun() {
  std::vector<std::vector<Setting>> runs;
  const auto add = [&](const char* option, std::string_view name, bool hasOrder) {
    runs.push_back({{option, std::string(name)}});
    if (hasOrder) runs.push_back({{option, std::string(name)}, {"order", "rows"}});
  };
  for (const Method* method : methods()) add("method", method->name, method->hasOrder);
  for (std::size_t index = 1; index < mistakeNames.size(); ++index) {
    add("bug", mistakeNames[index], methodOf(static_cast<Mistake>(index)).hasOrder);
  }
  return runs;
}

inline std::string nameOf(const std::vector<Setting>& run) {
  std::string name;
  for (const Setting& setting : run) name += (name.empty() ? "" : "-") + setting.value.value_or("");
  return name;
}

inline Row rowOf(const Lesson& lesson) {
  return {lesson.trace->coins().begin(), lesson.trace->coins().end()};
}

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace coinline
