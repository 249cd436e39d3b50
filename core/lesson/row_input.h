// The row's field: its text, and where the row came from.
#pragma once

#include <memory>
#include <optional>

#include "input/reader.h"

namespace coinline {

/// More would make the text field crawl.
inline constexpr std::size_t longestTextShown = 50'000;
inline constexpr std::size_t mostRandomItems = 1'000'000;

struct RandomRow {
  std::size_t count = 0;
  std::uint32_t seed = 0;

  bool operator==(const RandomRow&) const = default;
};

struct RowInput {
  std::string text{};      ///< As typed, whether or not it could be read.
  bool hidesText = false;  ///< When longer than longestTextShown, unless it is being edited.
  Input readAs = Input::Auto;
  Reading reading{};
  std::optional<Diagnostic> diagnostic{};
  std::shared_ptr<const std::vector<ReadRow>> games{};  ///< Where the text holds several.
  std::optional<std::size_t> game{};
  std::optional<RandomRow> drawn{};
  std::optional<std::size_t> example{};
};

}  // namespace coinline
