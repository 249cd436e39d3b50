// Finds the answer in what a program returned or printed, among prompts, labels and stray prints.
#pragma once

#include "check/questions.h"

namespace coinline {

enum class AnswerPlace : std::uint8_t {
  Last,  ///< The last number or, if there is none, who wins.
  WhoWins,
  FirstOfLastLine,
  First,
  SecondToLast,
};
inline constexpr std::array answerPlaces{AnswerPlace::Last, AnswerPlace::WhoWins,
                                         AnswerPlace::FirstOfLastLine, AnswerPlace::First,
                                         AnswerPlace::SecondToLast};

struct FoundAnswer {
  ProgramAnswer answer;
  std::string spelling;  ///< Short enough to quote.
};

/// Whether the output is blank, or what a function without a `return` gives.
bool isNothing(std::string_view output);

FoundAnswer answerIn(std::string_view output, AnswerPlace place);

}  // namespace coinline
