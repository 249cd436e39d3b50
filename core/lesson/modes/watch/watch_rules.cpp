#include "base/characters.h"
#include "lesson/actions.h"
#include "lesson/modes/mode_rules.h"
#include "lesson/saved_lesson.h"
#include "recurrence/in_notation.h"

namespace coinline {
namespace {

auto& watchOf(auto& lesson) { return modeState<WatchState>(lesson); }

/// As people write it: "3, 9", "dp[3][9]" or "i=3 j=9", or the same in the notation.
Result<Interval> readCell(std::string_view text, int count, const Notation& notation) {
  std::string numbers = lowerCase(respelled(text, notation, usualNotation()));
  // With j named first, the order would be misread.
  const bool isInOrder = numbers.find('i', numbers.find('j')) == std::string::npos;
  const auto isNoise = [](char letter) { return isAmong(letter, U"dp[]()ij="); };
  std::ranges::replace_if(numbers, isNoise, ' ');
  if (const auto read = readRow(numbers, Input::List);
      read && isInOrder && read->coins.size() == 2) {
    const Value i = read->coins.front() - notation.firstIndex;
    const Value j = read->coins.back() - notation.firstIndex;
    if (0 <= i && i <= j && j < count) return Interval{static_cast<int>(i), static_cast<int>(j)};
  }
  Diagnostic refusal = badOption("", text, [](const Diagnostic& self) {
    return format(tr("A cell is two numbers i, j with {2} ≤ i ≤ j ≤ {1}, not “{0}”."), self.token,
                  self.limit + shownIndex(0), shownIndex(0));
  });
  refusal.limit = count - 1;
  return refusal;
}

void apply(Lesson& lesson, const watch::TypeCell& type, Effects&) {
  watchOf(lesson).cellText = type.text;
}

void apply(Lesson& lesson, watch::GoToCell, Effects& effects) {
  const Trace& trace = lesson.trace();
  lesson.diagnostics.clear();
  if (const auto cell =
          readCell(watchOf(lesson).cellText, trace.count(), lesson.preferences.notation)) {
    seek(lesson, trace.stepOf(*cell, trace.lastStep()).value_or(lesson.step));
    effects.emplace_back(Zoom::ToStep);
  } else {
    lesson.diagnostics.push_back(cell.diagnostic());
  }
}

void apply(Lesson& lesson, watch::ShowMap, Effects&) {
  lesson.diagnostics.clear();
  switchTo(lesson, Modes::indexOf<WatchState>, {lesson.problem->defaultMethod});
  jumpTo(lesson, watchOf(lesson).mapStep.value_or(lesson.trace().lastStep()));
}

void forgetMapStep(Lesson& lesson) { watchOf(lesson).mapStep.reset(); }

}  // namespace

void watch::handle(Lesson& lesson, const Action& action, Effects& effects) {
  std::visit([&](const auto& each) { apply(lesson, each, effects); }, action);
}

const ModeRules WatchState::rules{
    .name = "watch",
    .resume =
        [](Lesson& lesson) {
          const auto& left = watchOf(lesson).mapStep;
          if (left && lesson.trace().isOnDemand()) jumpTo(lesson, *left);
        },
    .forgetRow = forgetMapStep,
    .beforeSwitch =
        [](Lesson& lesson, bool) {
          if (lesson.trace().isOnDemand()) watchOf(lesson).mapStep = lesson.step;
        },
    .afterRequestedStep = forgetMapStep,
    .save =
        [](const Lesson& lesson, std::vector<Setting>& saved) {
          const WatchState& state = watchOf(lesson);
          saveIfSet(saved, "cell", state.cellText);
          if (state.mapStep) saveIfSet(saved, "map-step", std::to_string(*state.mapStep));
        },
    .restore =
        [](Lesson& lesson, std::string_view name, const std::string& value) {
          if (name == "cell") watchOf(lesson).cellText = value;
          if (name == "map-step") watchOf(lesson).mapStep = readStep(value);
        },
};

}  // namespace coinline
