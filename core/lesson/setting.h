// Options as text: the form in which links, attributes and saved lessons hold them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace coinline {

/// An option as a link or an attribute gives it. No value means that it was removed.
struct Setting {
  std::string name;
  std::optional<std::string> value{};

  bool operator==(const Setting&) const = default;
};

/// All that the student has typed and earned, as text. saved_lesson.h makes and opens one.
using SavedLesson = std::shared_ptr<const std::vector<Setting>>;

}  // namespace coinline
