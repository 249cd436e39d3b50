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

enum class Role : std::uint8_t { Button, Tab, Slider, Menu, Picture, Field, Note, Code };

enum class Zoom : std::uint8_t { In, Out, Fit };

using Command = std::variant<Action, Zoom>;

struct Control {
  std::string id;
  Role role = Role::Button;
  std::string label{};
  bool enabled = true;
  std::string_view keys{};  ///< As aria-keyshortcuts writes them.

  int value = 0;  ///< A slider's step, a menu's choice (-1 for none), or what a tab stands for.
  int most = 0;
  bool isChosen = false;    ///< Of a tab, and of a menu that is not at its usual choice.
  std::string valueText{};  ///< A slider's value in words, a field's hint, or a menu's face.
  std::vector<std::string> choices{};

  /// The argument is a slider's, a menu's or a tab's value, the index of the key that was pressed,
  /// or, for a click, a random number.
  Command (*command)(const Lesson&, int) = nullptr;
};

/// Whether the text is a column whose first number may be a coin or a count.
bool offersReadings(const Lesson& lesson);

/// In reading and tab order. Some are alternatives, of which the layout places one.
std::vector<Control> controlsOf(const Lesson& lesson, const Camera& camera);

/// Where the key stands among the control's keys.
std::optional<int> indexOfKey(const Control& control, std::string_view key);

}  // namespace coinline
