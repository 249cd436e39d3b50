// What a lesson means right now, in words and data, for the element's state and for screen readers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lesson.h"
#include "listing.h"
#include "picture.h"

namespace coinline {

/// The element's public `state`.
struct State {
  int count = 0;
  std::string_view method;
  std::string_view mode;
  Step step = 0;
  Step steps = 0;
  std::optional<Interval> cell{};
  std::optional<Candidates> candidates{};
  std::optional<Coin> value{};
  std::optional<bool> verdict{};
  std::string text{};
  std::string error{};
  std::optional<Score> scores{};
  std::optional<std::pair<int, Coin>> blunder{};  ///< The move and its cost.
  std::optional<std::pair<int, int>> quiz{};      ///< Right and asked.
  std::optional<Row> counterexample{};

  bool operator==(const State&) const = default;
};

State stateOf(const Lesson& lesson);

/// The step in focus, in words.
std::string storyInFocus(const Lesson& lesson);

/// All else that only the canvas shows: the mistake, the picture's key, the costs and the game.
std::vector<std::string> detailsOf(const Lesson& lesson);

TextTable textTableOf(const Lesson& lesson);

/// What the code panel shows.
std::vector<CodeLine> listingOf(const Lesson& lesson);

}  // namespace coinline
