// What the numbers of a row stand for.
#pragma once

#include <array>
#include <string_view>

#include "base/row.h"

namespace coinline {

enum class InputKind : std::uint8_t {
  Numbers,
  Text,        ///< Code points.
  Dimensions,  ///< n + 1 positive numbers for n items: item i is a[i] × a[i+1].
};
inline constexpr std::array<std::string_view, 3> inputKindNames{"numbers", "text", "dimensions"};

inline int itemCount(InputKind kind, Values row) {
  return static_cast<int>(row.size()) - (kind == InputKind::Dimensions ? 1 : 0);
}

/// For a trace, which takes the width of its numbers from the items too. Only plain numbers show as
/// such.
inline Row itemsToShow(InputKind kind, const Row& row) {
  return kind == InputKind::Numbers ? row : Row(itemCount(kind, row));
}

}  // namespace coinline
