// What a step has to say: the content of the step panel, and the same as plain sentences.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "lesson.h"
#include "palette.h"

namespace coinline {

enum class Tone : std::uint8_t { Plain, Good, Bad };

inline Ink inkOf(Tone tone) {
  if (tone == Tone::Plain) return Ink::Muted;
  return tone == Tone::Good ? Ink::Good : Ink::Danger;
}

struct Remark {
  std::string text{};
  Tone tone = Tone::Plain;
};

/// Only words: before the first step, and where a student's own table stops.
struct Prose {
  std::string heading;
  std::vector<std::string> paragraphs;
};

/// One of the two candidates.
struct Choice {
  Side side;
  std::string title;       ///< Take the left coin, 9
  std::string formula;     ///< 9 - dp[2][4]
  std::string arithmetic;  ///< 9 - 6 = 3
  bool isBest;
  std::string_view tag;  ///< "best", "equal" or nothing.
};

struct StepStory {
  std::string heading;
  std::string shortHeading;
  std::string why{};
  std::string shortWhy{};
  std::vector<Choice> choices{};
  std::vector<std::string>
      working{};  ///< The lines of a student's own formula, in place of choices.
  std::string_view verdict{};
  std::string conclusion{};  ///< dp[1][4] = max(3, -1) = 3
  std::string note{};
  bool isWrong = false;
  std::string variables{};   ///< As the code panel shows them.
  std::string spokenOnly{};  ///< What only the picture shows otherwise.
};

struct Turn {
  Side side;
  Coin coin;
};

struct Player {
  std::string_view name;
  std::vector<Turn> turns{};  ///< Of a very long game, only the start.
  Coin total = 0;
};

/// A line of a small table, such as what one judge expects.
struct Answer {
  std::string_view name;
  std::string question;
  std::string answer;
};

struct Ending {
  std::string heading;
  std::string why;
  std::string test;  ///< The last line of the code, with its numbers.
  bool isWrong;
  std::array<Player, 2> players;
  std::vector<Answer> answers;
};

/// Predict mode at the furthest step reached.
struct Question {
  enum class Asks : std::uint8_t { Nothing, Cells, Value };

  Remark last{};  ///< How the cell before went.
  std::string heading{};
  std::string shortHeading{};
  std::string tally{};
  std::string task{};
  Asks asks = Asks::Nothing;
  std::vector<std::string> cellsOffered{};
  std::string name{};  ///< Of the cell asked for.
  std::string reply{};
  std::string hint{};
  std::string variables{};
};

/// Play mode.
struct Position {
  std::string heading{};
  std::string latest{};  ///< The last move of each player, or what to do.
  std::array<Player, 2> players{};
  std::string rest{};
  std::vector<Choice> choices{};     ///< While the table shows.
  std::vector<Remark> review{};      ///< Once the game is over.
  std::vector<Answer> strategies{};  ///< While the table shows, and once the game is over.
};

using Story = std::variant<Prose, StepStory, Ending, Question, Position>;

Story storyAt(const Trace& trace, Step step);

/// What the step panel shows now, in any mode.
Story storyOf(const Lesson& lesson, bool followsPointer = true);

/// The step that the panels and the highlights are about: an inspected one, else the current one,
/// which in a game is that of the coins left.
Step stepInFocus(const Lesson& lesson, bool followsPointer = true);

}  // namespace coinline
