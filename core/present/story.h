// What a step has to say: the content of the step panel, and the same as plain sentences.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "trace.h"

namespace coinline {

struct Opening {
  std::string_view heading;
  std::vector<std::string_view> paragraphs;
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

struct JudgeAnswer {
  std::string_view judge;
  std::string_view question;
  std::string answer;
};

struct Ending {
  std::string heading;
  std::string why;
  std::string test;  ///< The last line of the code, with its numbers.
  bool isWrong;
  std::array<Player, 2> players;
  std::array<JudgeAnswer, 4> answers;
};

using Story = std::variant<Opening, StepStory, Ending>;

Story storyAt(const Trace& trace, int step);

std::string inSentences(const Story& story);

/// The moves of the perfect game, a sentence each.
std::string gameInSentences(const Trace& trace);

}  // namespace coinline
