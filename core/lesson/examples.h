// Rows that each make one point. The first is the walkthrough.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "row.h"

namespace coinline {

/// Their points stand in the same order in words.h.
inline constexpr auto exampleRows = std::to_array<std::string_view>({
    "1, 5, 2",
    "1, 5, 233, 7",
    "1, 1, 3, 2",
    "3, 2, 2, 3, 1, 2",
    "1, 4, 2",
    "0, 0, 7, 6, 5, 6, 1",
    "5, 10, 3, 2, 4",
    "3, 2, 2",
    "1, 2, 4",
    "1, 20, 4",
    "1e9, 1, 1e9, 1, 1e9, 1, 1e9, 1, 1e9, 1",
});

Row exampleRow(std::size_t index);
std::optional<std::size_t> exampleMatching(Coins coins);

}  // namespace coinline
