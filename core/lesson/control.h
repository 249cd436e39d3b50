// A control, declared once. ImGui paints it, the browser gives it focus, and both read this.
#pragma once

#include "lesson/actions.h"
#include "lesson/lesson.h"

namespace coinline {

/// The argument is a toggle's value, a menu's choice, a slider's step, the index of the key that
/// was pressed or, for a button's click, a random number.
using Handler = Action (*)(const Lesson&, Step);

struct Button {
  bool operator==(const Button&) const = default;
};

struct Toggle {
  enum class Style : std::uint8_t { Button, Segment, Tab, Code };

  Style style = Style::Button;
  bool isOn = false;
  int value = 0;

  bool operator==(const Toggle&) const = default;
};

struct Menu {
  std::vector<std::string> choices;
  std::ptrdiff_t chosen = -1;

  bool operator==(const Menu&) const = default;
};

/// Opens a list of the controls that name it as their `menu`, and have no place of their own.
struct MenuButton {
  bool operator==(const MenuButton&) const = default;
};

struct Slider {
  Step value;
  Step most;
  std::string valueInWords;

  bool operator==(const Slider&) const = default;
};

/// Its control's handler is what Enter does.
struct Field {
  std::string text;
  std::string hint;
  Action (*onType)(const std::string&);
  std::optional<SourceSpan> fault{};
  bool takesLines = false;        ///< It wraps, and once it has several lines Enter adds another.
  bool expectsMoreLines = false;  ///< Then Enter adds one even to the first.
  bool isProse = false;           ///< Words in any script, as against code or a number.

  bool operator==(const Field&) const = default;
};

/// A field for a whole program, with colours and line numbers. Its handler is what Ctrl+Enter does.
struct ProgramField {
  std::string text;
  std::string hint;
  Action (*onType)(const std::string&);
  std::optional<Language> language{};
  SourceLines lit{};
  bool isWrong = false;  ///< What is lit.

  bool operator==(const ProgramField&) const = default;
};

/// Cards in a box that scrolls, which the browser sets. Its control's handler gets the card under
/// the pointer or with the focus, and -1 when there no longer is one.
struct CardList {
  struct Card {
    std::string title;
    std::string arithmetic;
    std::string tag{};  ///< The best cards have one.

    bool operator==(const Card&) const = default;
  };

  std::vector<Card> cards;
  int lit = 0;  ///< The one that the picture shows, which is kept in view.

  bool operator==(const CardList&) const = default;
};

/// A place that the browser fills itself.
struct Region {
  enum class Kind : std::uint8_t {
    Picture,
    RowField,
    Note,
    Code,
    Message,
    Remarks,      ///< One a line, in a box that scrolls.
    PaintedText,  ///< Unseen, for screen readers, over the same words on the canvas.
  };

  Kind kind;
  std::string text{};  ///< Its words, or the hint in the row's field.

  bool operator==(const Region&) const = default;
};

using Widget =
    std::variant<Button, Toggle, Menu, MenuButton, Slider, Field, ProgramField, CardList, Region>;

enum class Look : std::uint8_t { Plain, Quiet, Strong, Good, Danger, Left, Right };

struct Keys {
  std::string_view names{};     ///< As aria-keyshortcuts writes them.
  bool yieldsToDeck = false;    ///< While the control is disabled.
  bool ignoresRepeats = false;  ///< A double click or a held key would give too much away.
  bool passesFocus = false;     ///< After a click, Space should play and not press it again.

  bool operator==(const Keys&) const = default;
};

struct Control {
  ControlId id;
  std::string label{};
  Widget widget{};
  Handler handler = nullptr;
  bool enabled = true;
  Keys keys{};
  std::string face{};  ///< What is painted, where that is not the label.
  Look look = Look::Plain;
  bool inheritsFocus = false;  ///< From a control that goes away.
  /// When it comes or moves down, on a screen too short for the whole lesson.
  bool scrollsIntoView = false;
  ControlId menu{};  ///< The MenuButton that lists it, when the layout gives it no place.

  const std::string& shown() const { return face.empty() ? label : face; }
  bool operator==(const Control&) const = default;
};

using Controls = std::vector<Control>;

inline bool isOn(const Control& control) {
  const auto* toggle = std::get_if<Toggle>(&control.widget);
  return toggle != nullptr && toggle->isOn;
}

// Each adds a control, and returns it to be adjusted.
inline Control& addControl(Controls& controls, ControlId id, std::string_view label, Widget widget,
                           Handler handler = nullptr) {
  return controls.emplace_back(Control{id, std::string(label), std::move(widget), handler});
}
inline Control& addButton(Controls& controls, ControlId id, std::string_view label, Handler handler,
                          bool enabled = true, Keys keys = {}) {
  Control& control = addControl(controls, id, label, Button{}, handler);
  control.enabled = enabled;
  control.keys = keys;
  return control;
}
/// Its face shows the current choice.
inline Control& addMenu(Controls& controls, ControlId id, std::string_view label, Menu menu,
                        Handler handler) {
  std::string face = menu.chosen < 0 ? "" : menu.choices[menu.chosen];
  Control& control = addControl(controls, id, label, std::move(menu), handler);
  control.face = std::move(face);
  return control;
}

/// Makes the controls from `first` on belong to the menu.
inline void listIn(ControlId menu, Controls& controls, std::size_t first) {
  for (; first < controls.size(); ++first) controls[first].menu = menu;
}

template <auto Fixed>
Action always(const Lesson&, Step) {
  return Fixed;
}

/// Chooses the enumerator or the index that a menu's or a toggle's value stands for.
template <class Chooser, class Choice>
Action choose(const Lesson&, Step index) {
  return Chooser{static_cast<Choice>(index)};
}

template <class Typing>
Action typing(const std::string& text) {
  return Typing{text};
}

}  // namespace coinline
