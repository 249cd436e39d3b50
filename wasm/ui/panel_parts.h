// The pieces that the step panel's stories share.
#pragma once

#include <span>
#include <string_view>

#include "sheet.h"
#include "story.h"

namespace coinline {

struct Heading {
  std::string_view whole;
  std::string_view brief;  ///< Used where the whole does not fit.
  std::string_view aside{};
};

void addHeading(Sheet& sheet, Heading heading, bool compact);
void addSubheading(Sheet& sheet, std::string_view text);
void addChoices(Sheet& sheet, std::span<const Choice> choices, bool compact);

/// As many of the player's coins as fit on a line.
void addPlayer(Sheet& sheet, const Player& player, bool compact);
void addAnswers(Sheet& sheet, std::span<const Answer> answers, bool compact);

}  // namespace coinline
