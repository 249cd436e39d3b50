// What a step has to say: the content of the step panel, and the same as plain sentences.
#pragma once

#include <variant>

#include "base/phrase.h"
#include "base/row.h"
#include "figure/palette.h"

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

/// A candidate, in words.
struct Choice {
  Side side;
  std::string title;       ///< Take the left coin, 9
  std::string formula;     ///< 9 - dp[2][4]
  std::string arithmetic;  ///< 9 - 6 = 3
  bool isBest;
  std::string_view tag;  ///< "best", "equal" or nothing.
};

struct StepExplanation {
  std::string heading;
  std::string shortHeading;
  std::string why{};
  std::string shortWhy{};
  std::vector<Choice> choices{};
  bool listsChoices = false;  ///< They may be many, and each can be pointed at to see its reads.
  std::vector<std::string> working{};  ///< A student's own formula, in place of choices.
  std::string_view comparison{};       ///< The left coin is best.
  std::string conclusion{};            ///< dp[1][4] = max(3, -1) = 3
  std::string note{};
  bool isWrong = false;
  std::string variables{};   ///< As the code panel shows them.
  std::string spokenOnly{};  ///< What only the picture shows otherwise.
};

struct Turn {
  Side side;
  Value item;
};

struct Player {
  std::string_view name;
  std::vector<Turn> turns{};  ///< Of a very long game, only the start.
  Value total = 0;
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
  std::optional<std::array<Player, 2>> players{};

  std::vector<Answer> answers{};
};

/// What a mode shows in place of a step, such as a question. The mode lays it out.
struct CustomPanel {
  std::string heading;
  std::string sentences;

  std::vector<Choice> choices{};
  std::string variables{};
  std::string details{};  ///< For screen readers, which get it apart from the sentences.
};

using Explanation = std::variant<Prose, StepExplanation, Ending, CustomPanel>;

/// What stands above the picture: a mistake, a quiz's score, or the judgement of a recurrence.
struct Banner {
  Tone tone = Tone::Plain;
  std::string title{};
  std::string explanation{};  ///< A narrow screen may leave it to the steps.
  std::string outcome{};
};

/// "It reads …", from parts such as "dp[1][2] = 4", or nothing if there are none.
std::string readsInWords(std::vector<std::string> reads);

/// For `state.text` and for screen readers.
std::string inSentences(const Explanation& explanation);
std::string inSentences(const std::vector<Choice>& choices);
std::string inSentences(const std::vector<Answer>& answers);

}  // namespace coinline
