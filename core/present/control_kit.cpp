#include "control_kit.h"

namespace coinline {

Control button(std::string_view id, std::string_view label, Commander command, bool enabled,
               std::string_view keys) {
  return {.id = std::string(id),
          .label = std::string(label),
          .enabled = enabled,
          .keys = keys,
          .command = command};
}

Control menu(std::string_view id, std::string_view label, std::vector<std::string> choices,
             std::ptrdiff_t value, Commander command) {
  std::string face = value < 0 ? "" : choices[value];
  return {.id = std::string(id),
          .role = Role::Menu,
          .label = std::string(label),
          .face = std::move(face),
          .value = value,
          .choices = std::move(choices),
          .command = command};
}

Control choice(Role role, std::string id, std::string_view label, Step value, bool isChosen,
               Commander command) {
  return {.id = std::move(id),
          .role = role,
          .label = std::string(label),
          .value = value,
          .isChosen = isChosen,
          .command = command};
}

Control entry(std::string_view id, action::Field field, std::string_view label,
              std::string_view hint, const std::string& text, Commander command) {
  return {.id = std::string(id),
          .role = Role::Entry,
          .label = std::string(label),
          .value = static_cast<Step>(field),
          .valueText = std::string(hint),
          .text = text,
          .command = command};
}

}  // namespace coinline
