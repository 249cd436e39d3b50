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
  std::array<std::string_view, 2> paragraphs;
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

struct CellStory {
  std::string heading;
  std::string shortHeading;
  std::string_view why;
  std::string_view shortWhy;
  std::vector<Choice> choices{};
  std::string_view verdict{};
  std::string conclusion{};  ///< dp[1][4] = max(3, -1) = 3
};

struct Turn {
  Side side;
  Coin coin;
};

struct Player {
  std::string_view name;
  std::vector<Turn> turns{};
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
  std::array<Player, 2> players;
  std::array<JudgeAnswer, 4> answers;
};

using Story = std::variant<Opening, CellStory, Ending>;

Story storyAt(const Trace& trace, int step);

std::string inSentences(const Story& story);

/// Every move of the perfect game, a sentence each.
std::string gameInSentences(const Trace& trace);

}  // namespace coinline
