// Options into a lesson, and a lesson back into options.
#pragma once

#include "lesson/option.h"

namespace coinline {

/// Servers refuse long addresses.
inline constexpr std::size_t longestLinkedRow = 2000;

/// What action::Configure does.
void configure(Lesson& lesson, const std::vector<Setting>& changes);

/// For one of the lesson's diagnostics.
std::string messageFor(const Diagnostic& diagnostic, const Problem& problem);

bool rowFitsInLink(const Lesson& lesson);

/// The settings that open this lesson again, from the given scope on, leaving out the defaults.
std::vector<Setting> settingsOf(const Lesson& lesson, OptionScope from = OptionScope::Row);

/// The same, less a row that is too long for an address, and the place in it.
std::vector<Setting> linkTo(const Lesson& lesson);

}  // namespace coinline
