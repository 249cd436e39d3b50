// Short ways to declare a control.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "controls.h"

namespace coinline {

template <auto Fixed>
Command always(const Lesson&, Step) {
  return Fixed;
}

/// Chooses the enumerator that a menu's or a tab's value stands for.
template <class Chooser, class Enumeration, std::size_t Count>
Command choose(const Lesson&, Step index) {
  return Chooser{static_cast<Enumeration>(std::clamp<Step>(index, 0, Count - 1))};
}

template <class Items, class Namer = std::identity>
std::vector<std::string> namesOf(const Items& items, Namer nameOf = {}) {
  std::vector<std::string> names;
  names.reserve(std::size(items));
  for (const auto& item : items) names.emplace_back(std::string_view(nameOf(item)));
  return names;
}

Control button(std::string_view id, std::string_view label, Commander command, bool enabled = true,
               std::string_view keys = {});

/// Its face shows the current choice.
Control menu(std::string_view id, std::string_view label, std::vector<std::string> choices,
             std::ptrdiff_t value, Commander command);

/// A tab or a toggle.
Control choice(Role role, std::string id, std::string_view label, Step value, bool isChosen,
               Commander command);

/// The command is what Enter does.
Control entry(std::string_view id, action::Field field, std::string_view label,
              std::string_view hint, const std::string& text, Commander command);

}  // namespace coinline
