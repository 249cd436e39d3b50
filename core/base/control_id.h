// The name of a control. Each is declared once, so a misspelt one does not compile.
#pragma once

#include "base/format.h"

namespace coinline {

struct ControlId {
  std::string_view name;
  int index = -1;  ///< Tells apart the controls of a group, such as tabs.

  constexpr ControlId operator[](std::size_t place) const {
    return {name, static_cast<int>(place)};
  }
  /// As the browser knows it.
  std::string text() const { return format(index < 0 ? "{0}" : "{0}-{1}", name, index); }
  bool operator==(const ControlId&) const = default;
};

}  // namespace coinline
