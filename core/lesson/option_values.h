// Reads each option's value, forgiving case and stray spaces. A bad value gives nothing.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lesson.h"

namespace coinline {

std::optional<Coin> readCount(std::string_view value);
std::optional<Coin> readSeed(std::string_view value);
/// "end" reads as exactLimit.
std::optional<Coin> readStep(std::string_view value);
/// In percent.
std::optional<Coin> readSpeed(std::string_view value);
std::optional<bool> readSwitch(std::string_view value);
std::optional<Theme> readTheme(std::string_view value);
std::optional<Order> readOrder(std::string_view value);
std::optional<Language> readLanguage(std::string_view value);
std::optional<Mistake> readMistake(std::string_view value);
std::optional<Parts> readParts(std::string_view value);
std::optional<const Method*> readMethod(std::string_view value);
std::optional<Panel> readTab(std::string_view value);
std::optional<Mode> readMode(std::string_view value);
std::optional<Opponent> readOpponent(std::string_view value);
std::optional<Seat> readSeat(std::string_view value);
/// Any language tag that starts with one of ours, such as zh-CN.
std::optional<Tongue> readTongue(std::string_view value);

}  // namespace coinline
