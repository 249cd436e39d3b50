#include "lesson/actions.h"
#include "lesson/modes/mode_rules.h"
#include "lesson/modes/watch/cell_reader.h"
#include "lesson/saved_lesson.h"

namespace coinline {
namespace {

auto& watchOf(auto& lesson) { return modeState<WatchState>(lesson); }

void apply(Lesson& lesson, const watch::TypeCell& type, Effects&) {
  watchOf(lesson).cellText = type.text;
}

void apply(Lesson& lesson, watch::GoToCell, Effects& effects) {
  const Trace& trace = lesson.trace();
  lesson.diagnostics.clear();
  if (const auto cell = readCell(watchOf(lesson).cellText, trace.count())) {
    seek(lesson, trace.stepOf(*cell, trace.lastStep()).value_or(lesson.step));
    effects.emplace_back(Zoom::ToStep);
  } else {
    lesson.diagnostics.push_back(cell.diagnostic());
  }
}

void apply(Lesson& lesson, watch::ShowMap, Effects&) {
  lesson.diagnostics.clear();
  switchTo(lesson, Modes::indexOf<WatchState>, {lesson.problem->defaultMethod()});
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
          keep(saved, "cell", state.cellText);
          if (state.mapStep) keep(saved, "map-step", std::to_string(*state.mapStep));
        },
    .restore =
        [](Lesson& lesson, std::string_view name, const std::string& value) {
          if (name == "cell") watchOf(lesson).cellText = value;
          if (name == "map-step") watchOf(lesson).mapStep = readStep(value);
        },
};

}  // namespace coinline
