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

/// Why the lesson would not take that setting. Empty if it would.
std::string refusalOf(Lesson lesson, const Setting& setting);

bool rowFitsInLink(const Lesson& lesson);
bool programFitsInLink(const Lesson& lesson);

/// The settings that open this lesson again, from the given scope on, leaving out the defaults.
std::vector<Setting> settingsOf(const Lesson& lesson, OptionScope from = OptionScope::Items);

/// The same, less a row that is too long for an address, and the place in it.
std::vector<Setting> linkTo(const Lesson& lesson);

/// Every option, in the order in which they are applied and linked: a step belongs to a row, a
/// method and a mode, and playing starts from a step.
const std::vector<const Option*>& allOptions();

/// Those that choose a problem, or define one.
std::span<const Option> problemOptions();
/// What the `problem-…` options have asked for, whether or not it is in force.
CustomTexts requestedProblem(const Lesson& lesson);

/// `index-from` and `notation`.
std::span<const Option> notationOptions();
/// That which a link or a saved lesson is written in.
Notation notationIn(const std::vector<Setting>& settings);
/// Null if there is none.
const Option* optionNamed(std::string_view name);

// What the link or the attributes asked for counts again when the row, the run or the mode changes.

/// An Option's `request`, for one whose text is needed again.
void requestText(Requested& requested, const OptionValue& value);
std::optional<std::string> requestedText(const Lesson& lesson, std::string_view name);

/// Of `coins` and `row`, which are two names for it, the one that was set later.
std::optional<std::string> requestedRow(const Lesson& lesson);
/// The row of those options, or the one drawn at random, or else the problem's sample.
void loadRequestedRow(Lesson& lesson);
/// Pauses there, and starts the mode afresh.
void goToRequestedStep(Lesson& lesson);
void playIfRequested(Lesson& lesson);

/// Drops the message that the step asked for lies past the end.
void forgetStepPastEnd(Lesson& lesson);

}  // namespace coinline
