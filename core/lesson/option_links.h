// Writes each option's value for a link to the lesson. A default gives nothing.
#pragma once

#include <optional>
#include <string>

#include "lesson.h"

namespace coinline {

using OptionValue = std::optional<std::string>;

OptionValue linkCoins(const Lesson& lesson);
OptionValue linkCount(const Lesson& lesson);
OptionValue linkSeed(const Lesson& lesson);
OptionValue linkStep(const Lesson& lesson);
OptionValue linkSpeed(const Lesson& lesson);
OptionValue linkParts(const Lesson& lesson);
OptionValue linkPresenting(const Lesson& lesson);
OptionValue linkMethod(const Lesson& lesson);
OptionValue linkOrder(const Lesson& lesson);
OptionValue linkMistake(const Lesson& lesson);
OptionValue linkLanguage(const Lesson& lesson);
OptionValue linkTheme(const Lesson& lesson);
OptionValue linkMode(const Lesson& lesson);
OptionValue linkOpponent(const Lesson& lesson);
OptionValue linkSeat(const Lesson& lesson);
OptionValue linkPeeking(const Lesson& lesson);
OptionValue linkMoves(const Lesson& lesson);
OptionValue linkBase(const Lesson& lesson);
OptionValue linkRecurrence(const Lesson& lesson);
OptionValue linkLastBase(const Lesson& lesson);
OptionValue linkLastRecurrence(const Lesson& lesson);
OptionValue linkAnswers(const Lesson& lesson);
OptionValue linkInspected(const Lesson& lesson);
OptionValue linkTab(const Lesson& lesson);
OptionValue linkTongue(const Lesson& lesson);

/// 25 is "0.25" and 200 is "2".
std::string hundredthsText(int hundredths);

}  // namespace coinline
