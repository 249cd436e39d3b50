// What a lesson means right now, in words and data, for the element's state and for screen readers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lesson.h"
#include "story.h"

namespace coinline {

/// The element's public `state`.
struct State {
  int count = 0;
  std::string_view method;
  std::string_view mode;
  int step = 0;
  int steps = 0;
  std::optional<Interval> cell{};
  std::optional<Candidates> candidates{};
  std::optional<Coin> value{};
  std::optional<bool> verdict{};
  std::string text{};
  std::string error{};

  bool operator==(const State&) const = default;
};

State stateOf(const Lesson& lesson);

/// The step that the panel and the highlights are about: an inspected cell's, else the current one.
int stepInFocus(const Lesson& lesson);

/// The table as text. The first row and the first column are headings.
struct TextTable {
  std::string caption{};
  std::vector<std::vector<std::string>> rows{};
};

/// Nobody can listen to 20,000 cells, so a longer row gives a window on the cell in focus.
inline constexpr int mostCoinsInTextTable = 24;

TextTable textTableOf(const Lesson& lesson);

}  // namespace coinline
