// The options that set a course's notation.
#include "lesson/notation_change.h"
#include "lesson/options.h"
#include "recurrence/notation_reader.h"

namespace coinline {
namespace {

constexpr std::array<std::string_view, 2> firstIndexNames{"0", "1"};

void applyFirstIndex(Lesson& lesson, const OptionValue& value) {
  Notation notation = lesson.preferences.notation;
  notation.firstIndex = value.as<int>();
  setNotation(lesson, notation);
}

void applyPattern(Lesson& lesson, const OptionValue& value) {
  Result<Notation> notation = readNotation(value.textOr(""));
  if (!notation) {
    lesson.diagnostics.push_back(notation.diagnostic());
    return;
  }
  notation->firstIndex = lesson.preferences.notation.firstIndex;
  setNotation(lesson, *notation);
}

constexpr auto options = std::to_array<Option>({
    {.name = tr("name|index-from"),
     .syntax = {fixedNames<firstIndexNames>},
     .scope = OptionScope::Preference,
     .apply = applyFirstIndex,
     .link =
         [](auto& lesson) {
           return linkChoice(lesson.preferences.notation.firstIndex, firstIndexNames);
         },
     .stage = OptionStage::Notation},
    {.name = "notation",
     .scope = OptionScope::Preference,
     .apply = applyPattern,
     .link =
         [](auto& lesson) {
           return linkText(lesson.preferences.notation.pattern(), usualNotation().pattern());
         },
     .stage = OptionStage::Notation},
});

}  // namespace

std::span<const Option> notationOptions() { return options; }

Notation notationIn(const std::vector<Setting>& settings) {
  Notation notation;
  for (const auto& [name, value] : settings) {
    if (name != "notation") continue;
    if (const auto read = readNotation(value.value_or(""))) notation = *read;
  }
  const Setting fromOne{"index-from", "1"};
  notation.firstIndex = std::ranges::count(settings, fromOne) > 0 ? 1 : 0;
  return notation;
}

}  // namespace coinline
