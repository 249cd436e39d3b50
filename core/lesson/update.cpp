#include "lesson/update.h"

#include <iterator>

#include "base/characters.h"
#include "lesson/break_it.h"
#include "lesson/modes/mode_rules.h"
#include "lesson/options.h"
#include "lesson/saved_lesson.h"
#include "lesson/tour/tour.h"
#include "problems/catalogue.h"

namespace coinline {
namespace {

using namespace action;

constexpr std::size_t usualRandomCount = 6;

void apply(Lesson& lesson, const Configure& options) { configure(lesson, options.changes); }

void apply(Lesson& lesson, ChooseProblem choose, Effects& effects) {
  const Problem& problem = catalogue()[choose.index].problem();
  if (&problem == lesson.problem.get()) return;
  keepForUndo(lesson, effects);
  lesson.diagnostics.clear();
  if (lesson.custom) {
    lesson.host.ownProblem = save(lesson);
    lesson.host.ownProblemTitle = lesson.custom->title;
  }
  loadProblem(lesson, problem);
  // A new problem opens on its table, whichever method the last one was left in.
  loadRun(lesson, {problem.defaultMethod});
  if (!lesson.rules().opensAtResult) playFromStart(lesson);
}

void apply(Lesson& lesson, ReturnToOwnProblem, Effects& effects) {
  if (lesson.custom) {
    switchTo(lesson, Modes::indexOf<WatchState>, lesson.chosen);
  } else if (const SavedLesson own = lesson.host.ownProblem) {
    keepForUndo(lesson, effects);
    restoreRow(lesson, *own);
  }
}

// The row.

void apply(Lesson& lesson, const Type& type, Effects& effects) {
  if (!lesson.history.isTyping) keepForUndo(lesson, effects);
  lesson.diagnostics.clear();
  loadText(lesson, type.text);
  lesson.input.hidesText = false;
}

/// What the row replaces must have been kept for Undo.
void playNewRow(Lesson& lesson) {
  if (lesson.input.diagnostic) return;
  lesson.diagnostics.clear();
  playFromStart(lesson);
}

void apply(Lesson& lesson, Submit, Effects& effects) {
  if (!lesson.input.diagnostic) keepProgressForUndo(lesson, effects);
  playNewRow(lesson);
}

void apply(Lesson& lesson, const Paste& paste, Effects& effects) {
  if (lesson.rules().takePaste(lesson, paste.text)) return;
  keepForUndo(lesson, effects);
  // The tour's texts are about its own rows.
  lesson.tourStop = 0;
  lesson.diagnostics.clear();
  loadText(lesson, paste.text);
  playNewRow(lesson);
}

void apply(Lesson& lesson, const Open& file, Effects& effects) {
  apply(lesson, Paste{file.text}, effects);
  lesson.input.hidesText = file.text.size() > longestTextShown;
}

void apply(Lesson& lesson, RefuseFile) { lesson.diagnostics = {{.cause = Cause::TextTooLong}}; }

void apply(Lesson& lesson, ReadAs read, Effects& effects) {
  loadText(lesson, lesson.input.text, read.input);
  apply(lesson, Submit{}, effects);
}

void apply(Lesson& lesson, ChooseExample example, Effects& effects) {
  const auto& examples = lesson.problem->examples;
  if (example.index < examples.size())
    apply(lesson, Paste{std::string(examples[example.index].row)}, effects);
}

void apply(Lesson& lesson, ChooseGame choose, Effects& effects) {
  (lesson.input.game ? keepForUndo : keepProgressForUndo)(lesson, effects);
  loadGame(lesson, choose.index);
  playNewRow(lesson);
}

void apply(Lesson& lesson, DrawRandom draw, Effects& effects) {
  const std::size_t count =
      std::clamp(lesson.activeRun.count(), usualRandomCount, lesson.run().mostItemsToStep);
  keepForUndo(lesson, effects);
  loadRandom(lesson, {.count = count, .seed = draw.seed});
  playNewRow(lesson);
}

void apply(Lesson& lesson, Undo, Effects& effects) { undoOrRedo(lesson, true, effects); }
void apply(Lesson& lesson, Redo, Effects& effects) { undoOrRedo(lesson, false, effects); }

void apply(Lesson& lesson, const Restore& entry) {
  (entry.isReload ? restore : restoreRow)(lesson, *entry.saved);
  // From here the browser's Back and Forward are the way.
  lesson.history = {};
}

// The run and the mode.

void apply(Lesson& lesson, ChooseMethod choose) {
  lesson.diagnostics.clear();
  loadRun(lesson, {choose.method, lesson.chosen.order});
}

void apply(Lesson& lesson, ChooseOrder choose) {
  loadRun(lesson, {lesson.chosen.method, choose.order, lesson.chosen.mistake});
}

void apply(Lesson& lesson, ChooseMistake choose, Effects& effects) {
  lesson.diagnostics.clear();
  chooseMistake(lesson, choose.mistake, effects);
}

void apply(Lesson& lesson, SeekFirstWrong) { seekFirstWrongStep(lesson); }
void apply(Lesson& lesson, TryCounterexample, Effects& effects) { tryRow(lesson, effects); }
void apply(Lesson& lesson, Restart, Effects& effects) { restart(lesson, effects); }

/// Not if the student chose the row, came back to it by Undo, is in the middle of something on it,
/// or has no field to change it back.
bool mayReplaceRow(const Lesson& lesson) {
  const auto isUnfinished = [&](const ModeRules* rules) {
    return rules->hasProgress(lesson) && rules->hidesOutcome(lesson);
  };
  return lesson.input.isUnchosen && lesson.history.redo.empty() &&
         lesson.parts().has(Part::Input) && std::ranges::none_of(Modes::rules, isUnfinished);
}

void apply(Lesson& lesson, ChooseMode choose, Effects& effects) {
  lesson.diagnostics.clear();
  const ModeRules& rules = *Modes::rules[choose.index];
  if (!rules.suits(*lesson.problem)) return;
  if (&rules != &lesson.rules() && !rules.sampleRow.empty() && mayReplaceRow(lesson) &&
      !rules.hasProgress(lesson)) {
    keepForUndo(lesson, effects);
    loadText(lesson, std::string(rules.sampleRow));
  }
  switchTo(lesson, choose.index, lesson.chosen);
  const RunOptions& active = lesson.activeRun.options();
  if (rules.overridesChoice) loadRun(lesson, {active.method, active.order, active.mistake});
}

void apply(Lesson& lesson, GoToStop go, Effects& effects) { goToStop(lesson, go.stop, effects); }

void apply(Lesson& lesson, LeaveTour leave) {
  lesson.tourStop = 0;
  lesson.host.hasToured = true;
  lesson.preferences.panel = leave.panel;
}

// Preferences and the browser.

void apply(Lesson& lesson, ChooseLocale choose) { lesson.preferences.locale = choose.locale; }
void apply(Lesson& lesson, ChooseLanguage choose) { lesson.preferences.language = choose.language; }
void apply(Lesson& lesson, ShowPanel show) { lesson.preferences.panel = show.panel; }
void apply(Lesson& lesson, ReportCopy report) { lesson.preferences.copy = report.outcome; }
void apply(Lesson& lesson, FillWindow) { lesson.host.fillsWindow = true; }
void apply(Lesson&, AskBrowser ask, Effects& effects) { effects.emplace_back(ask.command); }
void apply(Lesson&, MoveCamera move, Effects& effects) { effects.emplace_back(move.zoom); }

void apply(Lesson& lesson, SetPresenting presenting, Effects& effects) {
  lesson.preferences.presenting = presenting.on;
  if (presenting.on) effects.emplace_back(BrowserCommand::EnterFullscreen);
}

void apply(Lesson& lesson, const SetPageLocale& page) {
  std::optional<Value> first;
  for (std::string_view rest = page.tags; !first && !rest.empty();)
    first = readLocale(takeUntil(rest, ','));
  lesson.host.locale = &locales()[first.value_or(0)];
}

// Playback.

void apply(Lesson& lesson, Play) { startPlaying(lesson); }
void apply(Lesson& lesson, Replay) { replaySolution(lesson); }
void apply(Lesson& lesson, Pause) { pause(lesson); }
void apply(Lesson& lesson, Seek to) { seek(lesson, to.step); }
void apply(Lesson& lesson, Previous) { lesson.rules().previous(lesson); }
void apply(Lesson& lesson, SetSpeed speed) { lesson.playback.speedPercent = speed.percent; }
void apply(Lesson& lesson, Tick tick) { passTime(lesson, tick.seconds); }
void apply(Lesson& lesson, Hover over) { hover(lesson, over.step); }
void apply(Lesson& lesson, Inspect at) { inspect(lesson, at.step); }
void apply(Lesson& lesson, PointAtCandidate at) { lesson.playback.candidate = at.index; }
void apply(Lesson& lesson, InspectBy move) { inspectNeighbour(lesson, move.rows, move.columns); }

void apply(Lesson& lesson, Next, Effects& effects) {
  pause(lesson);
  lesson.rules().next(lesson, effects);
}

void apply(Lesson& lesson, NextPass) {
  const auto& milestones = lesson.trace().milestones();
  const auto next = std::ranges::upper_bound(milestones, lesson.step);
  seek(lesson, next == milestones.end() ? lesson.step : *next);
}

void apply(Lesson& lesson, PreviousPass) {
  const auto& milestones = lesson.trace().milestones();
  const auto current = std::ranges::lower_bound(milestones, lesson.step);
  seek(lesson, current == milestones.begin() ? 0 : *std::prev(current));
}

void apply(Lesson& lesson, Suspend) {
  lesson.playback.isSuspended |= !lesson.rules().hasTimeline && lesson.playback.playing;
  lesson.playback.playing = false;
}

void apply(Lesson& lesson, Resume) {
  if (std::exchange(lesson.playback.isSuspended, false) && !lesson.rules().hasTimeline)
    startPlaying(lesson);
}

void apply(Lesson& lesson, SetCloseUp closeUp) {
  lesson.playback.isCloseUp = closeUp.on;
  // Time counted at one pace means nothing at the other.
  if (lesson.playback.playing) lesson.playback.elapsed = lesson.playback.motionSeconds = 0;
}

void dispatch(Lesson& lesson, const auto& action, Effects& effects) {
  if constexpr (requires { handle(lesson, action, effects); }) {
    handle(lesson, action, effects);  // A mode's own.
  } else if constexpr (requires { apply(lesson, action, effects); }) {
    apply(lesson, action, effects);
  } else {
    apply(lesson, action);
  }
}

template <class... Kinds>
bool isAnyOf(const Action& action) {
  return (std::holds_alternative<Kinds>(action) || ...);
}

}  // namespace

Update update(Lesson lesson, const Action& action) {
  // Homework has no control for these, but a dropped file or a key could send one.
  if (lesson.homework.isSet() &&
      isAnyOf<Type, Paste, Submit, Open, ReadAs, ChooseMode, Restart, GoToStop>(action))
    return {std::move(lesson), {}};
  Effects effects;
  // Some actions are no sign that the student has moved on.
  const bool isPassive =
      isAnyOf<Configure, Tick, AskBrowser, MoveCamera, check::RunnerReply>(action);
  if (!isPassive) lesson.preferences.copy = Copy::NotAsked;
  std::visit([&](const auto& each) { dispatch(lesson, each, effects); }, action);
  if (!isPassive && !isAnyOf<Hover, PointAtCandidate>(action))
    lesson.history.isTyping = isAnyOf<Type>(action);
  if (!isAnyOf<Configure, AskBrowser, MoveCamera>(action) && !lesson.atEnd())
    forgetStepPastEnd(lesson);
  return {std::move(lesson), std::move(effects)};
}

}  // namespace coinline
