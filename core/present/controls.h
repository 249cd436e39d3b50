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

/// The row has the Field and its Note. Any other text goes in an Entry, with a Message under it.
enum class Role : std::uint8_t {
  Button,
  Tab,
  Toggle,
  Slider,
  Menu,
  Picture,
  Field,
  Note,
  Code,
  Entry,
  Message,
};

enum class Look : std::uint8_t { Plain, Strong, Danger, Left, Right };

enum class Zoom : std::uint8_t { In, Out, Fit, ToCell };

using Command = std::variant<Action, Zoom>;

/// The argument is the control's value, the index of the key that was pressed, or, for a button's
/// click, a random number.
using Commander = Command (*)(const Lesson&, Step);

struct Control {
  std::string id;
  Role role = Role::Button;
  std::string label{};
  std::string face{};  ///< What is painted, where that is not the label.
  Look look = Look::Plain;
  bool enabled = true;
  std::string_view keys{};      ///< As aria-keyshortcuts writes them.
  bool yieldsKeys = false;      ///< While disabled, to a slide deck around the lesson.
  bool inheritsFocus = false;   ///< From a control that goes away.
  bool ignoresRepeats = false;  ///< A double click or a held key would give too much away.

  /// A slider's step, a menu's choice (-1 for none), or what a tab, toggle or entry stands for.
  Step value = 0;
  Step most = 0;
  bool isChosen = false;
  std::string valueText{};  ///< A slider's value in words, or a field's hint.
  std::vector<std::string> choices{};

  std::string text{};  ///< Of an entry or a message.
  struct Span {
    std::size_t start;
    std::size_t length;

    bool operator==(const Span&) const = default;
  };
  std::optional<Span> fault{};  ///< The bytes of an entry's text that are at fault.

  Commander command = nullptr;

  const std::string& shown() const { return face.empty() ? label : face; }
  bool operator==(const Control&) const = default;
};

/// Whether the text is a column whose first number may be a coin or a count.
bool offersReadings(const Lesson& lesson);

/// In reading and tab order. Some are alternatives, of which the layout places one.
std::vector<Control> controlsOf(const Lesson& lesson, const Camera& camera);

/// Where the key stands among the control's keys.
std::optional<int> indexOfKey(const Control& control, std::string_view key);

}  // namespace coinline
