// Lessons for tests.
#pragma once

#include <ostream>

#include "lesson/update.h"
#include "problems/coins/methods/methods.h"
#include "problems/coins/mistakes.h"

namespace coinline {

inline std::ostream& operator<<(std::ostream& out, const Setting& setting) {
  return out << setting.name << '=' << setting.value.value_or("(removed)");
}

inline Lesson after(Lesson lesson, const Action& action) {
  return update(std::move(lesson), action).lesson;
}

inline Lesson after(Lesson lesson, std::initializer_list<Action> actions) {
  for (const Action& each : actions) lesson = after(std::move(lesson), each);
  return lesson;
}

inline Lesson configured(Lesson lesson, const std::vector<Setting>& settings) {
  return after(std::move(lesson), action::Configure{settings});
}

inline Lesson opened(const std::vector<Setting>& settings) {
  return configured(defaultLesson(), settings);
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
  for (const Mistake* mistake : coinMistakes) {
    add("bug", mistake->name, mistake->method->hasOrder);
  }
  return runs;
}

inline std::string nameOf(const std::vector<Setting>& run) {
  std::string name;
  for (const Setting& setting : run) name += (name.empty() ? "" : "-") + setting.value.value_or("");
  return name;
}

inline Row rowOf(const Lesson& lesson) { return {lesson.items().begin(), lesson.items().end()}; }

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

inline const Locale& chinese() { return *std::ranges::find(locales(), "zh", &Locale::code); }

inline std::string movesOf(const Lesson& lesson) { return modeState<PlayState>(lesson).moves; }

}  // namespace coinline
