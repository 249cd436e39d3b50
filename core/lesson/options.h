// The one table of options behind the page's address and the element's attributes.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "lesson.h"

namespace coinline {

/// Servers refuse long addresses.
inline constexpr std::size_t longestLinkedRow = 2000;

std::vector<std::string_view> optionNames();

/// The order of the settings does not matter, and other names are ignored. A bad value leaves its
/// option as it was, and adds to the lesson's problems.
Lesson configure(Lesson lesson, const std::vector<Setting>& changes);

bool rowFitsInLink(const Lesson& lesson);

/// The settings that open this lesson again, leaving out the defaults.
std::vector<Setting> settingsOf(const Lesson& lesson,
                                std::initializer_list<std::string_view> leftOut = {});

/// The same, less a row that is too long for an address, and the place in it.
std::vector<Setting> linkTo(const Lesson& lesson);

}  // namespace coinline
