// A quiz in words. Nothing here gives the answer away.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

struct Question {
  enum class Asks : std::uint8_t { Nothing, Cells, Number };

  Remark last{};  ///< How the cell before went.
  std::string heading{};
  std::string shortHeading{};
  std::string tally{};
  std::string task{};
  Asks asks = Asks::Nothing;
  std::vector<std::string> cellsOffered{};  ///< Or the splits.
  std::string name{};                       ///< Of the cell asked for.
  std::string reply{};
  std::string hint{};
  std::string variables{};
  bool offersHelp = true;
};

/// At the furthest step reached.
Question questionOf(const Lesson& lesson);

std::string inSentences(const Question& question);

/// "dp[1][2] = 3", as the method's code names a filled cell.
std::string cellWithValue(const Run& run, Interval cell);

/// "k = 2".
std::string splitName(const Candidate& candidate, int index);

namespace ids {

inline constexpr ControlId goOn{"go-on"};
inline constexpr ControlId pick{"pick"};
inline constexpr ControlId answer{"answer"};
inline constexpr ControlId check{"check"};
inline constexpr ControlId hint{"hint"};
inline constexpr ControlId reveal{"reveal"};

}  // namespace ids

void layOutQuestion(TextFlow& flow, const Question& question, bool compact);

}  // namespace coinline
