// Reads an option's value as a number, forgiving case and stray spaces. A bad value gives nothing.
#pragma once

#include <optional>

#include "base/row.h"

namespace coinline {

/// Its place among the names.
std::optional<Value> readChoice(std::string_view value, std::span<const std::string_view> names);

std::optional<Value> readCount(std::string_view value);
std::optional<Value> readSeed(std::string_view value);

/// "end" reads as exactLimit.
std::optional<Value> readStep(std::string_view value);

/// In percent.
std::optional<Value> readSpeed(std::string_view value);

/// 1 or 0.
std::optional<Value> readSwitch(std::string_view value);

/// The bits of Parts.
std::optional<Value> readParts(std::string_view value);

/// The place in `locales()` of any language tag that starts with one of theirs, such as zh-CN.
std::optional<Value> readLocale(std::string_view value);

}  // namespace coinline
