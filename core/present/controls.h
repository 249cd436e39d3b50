// Each control, declared once. ImGui paints it, the browser gives it focus, and both read this.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "camera.h"
#include "lesson.h"
#include "update.h"

namespace coinline {

enum class Role : std::uint8_t { Button, Slider, Menu, Picture, Field, Note };

enum class Zoom : std::uint8_t { In, Out, Fit };

using Command = std::variant<Action, Zoom>;

struct Control {
  std::string_view id;
  Role role = Role::Button;
  std::string label{};
  bool enabled = true;
  std::string_view keys{};  ///< As aria-keyshortcuts writes them.

  int value = 0;  ///< A slider's step, or a menu's choice: -1 for none.
  int most = 0;
  std::string valueText{};  ///< A slider's value in words, or a field's hint.
  std::vector<std::string> choices{};

  /// The argument is a slider's or a menu's value, the index of the key that was pressed, or, for a
  /// click, a random number.
  Command (*command)(const Lesson&, int) = nullptr;
};

/// Whether the text is a column whose first number may be a coin or a count.
bool offersReadings(const Lesson& lesson);

/// In reading and tab order.
std::vector<Control> controlsOf(const Lesson& lesson, const Camera& camera);

/// Where the key stands among the control's keys.
std::optional<int> indexOfKey(const Control& control, std::string_view key);

}  // namespace coinline
