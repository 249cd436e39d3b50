// Everything a lesson is, as one value. Only `update` changes it: the functions here and in the
// rest of this layer that take a `Lesson&` are its parts.
#pragma once

#include "lesson/homework/homework_state.h"
#include "lesson/lazy_run.h"
#include "lesson/modes/mode_list.h"
#include "lesson/preferences.h"
#include "problems/custom.h"

namespace coinline {

/// What the link or the attributes asked for, where it still counts when another option changes:
/// a new `coins` opens at the `step` that was asked for, wherever the student has gone since.
struct Requested {
  std::size_t randomCount = 0;
  std::uint32_t seed = 1;
  bool coinsOutrankRandom = false;  ///< Of the two options, `coins` was set later.
  Step step = 0;
  bool autoplay = false;
  bool setsPresenting = false;
  std::vector<Setting> texts{};  ///< Those that can be read only beside other options.
};

/// A formula that a change of notation has rewritten.
struct Conversion {
  std::string typed;
  Notation typedIn;
  Signature signature;
  std::string shown{};
};

/// What the lesson knows of the page around it.
struct Host {
  const Locale* locale = locales().data();
  bool fillsWindow = false;  ///< No deck or host page is around it.
  bool hasToured = false;    ///< Its reader is no longer new.
  Requested requested{};
  /// The lecturer's own problem as it was left for another, so that the menu can go back to it.
  SavedLesson ownProblem{};
  std::string ownProblemTitle{};
  std::vector<Conversion> conversions{};
};

/// More would make the text field crawl.
inline constexpr std::size_t longestTextShown = 50'000;
inline constexpr std::size_t mostRandomItems = 1'000'000;

/// The row's field: its text, and where the row came from.
struct RowInput {
  std::string text{};      ///< As typed, whether or not it could be read.
  bool hidesText = false;  ///< When longer than longestTextShown, unless it is being edited.
  Input readAs = Input::Auto;
  Reading reading{};
  std::optional<Diagnostic> diagnostic{};
  std::shared_ptr<const std::vector<ReadRow>> games{};  ///< Where the text holds several.
  std::optional<std::size_t> game{};
  std::optional<RandomRow> random{};
  std::optional<std::size_t> example{};
  bool isUnchosen = false;  ///< The walkthrough, there only because nobody has given a row.
};

struct Playback {
  bool playing = false;
  bool isSuspended = false;  ///< It was playing, and goes on when the lesson resumes.
  bool isReplaying = false;  ///< The motion of the result goes slowly enough to follow each move.
  int speedPercent = 100;
  bool isCloseUp = false;           ///< Whether a map shows its numbers, and so plays cell by cell.
  double elapsed = 0;               ///< Seconds since this step began.
  double motionSeconds = 0;         ///< How long this step's motion lasts. A jump has none.
  std::optional<Step> inspected{};  ///< An earlier step whose work the student points at.
  std::optional<Step> pinned{};     ///< What stays inspected when the pointer leaves.
  std::optional<int> candidate{};   ///< Of the step in focus, the one that the student points at.
};

struct UndoHistory {
  std::vector<SavedLesson> undo{};
  std::vector<SavedLesson> redo{};
  std::vector<SavedLesson> tourStops{};  ///< Each as the student left it, or null.
  bool isTyping = false;  ///< A run of keystrokes in the row's field is undone as one.
};

/// Where "No mistake" returns to. The student's own change of row leaves only the method.
struct BeforeMistake {
  SavedLesson lesson{};
  const Method* method = nullptr;
  bool isOnTriedRow = false;  ///< "Try" put the row on show in the place of the student's own.
};

struct Lesson {
  std::shared_ptr<const Problem> problem;
  std::optional<CustomTexts> custom{};  ///< What it was made from, if it is a lecturer's own.
  RowInput input{};
  RunOptions chosen;  ///< By the student. The mode decides what really runs.
  LazyRun activeRun;  ///< On the last row that could be read.
  Step step = 0;
  int tourStop = 0;  ///< Counted from 1, and 0 outside the tour.
  Homework homework{};
  Playback playback{};
  Modes::State mode{};
  Modes::States otherModes = Modes::initialStates();  ///< As the student left them.
  Preferences preferences{};
  Host host{};
  UndoHistory history{};
  BeforeMistake beforeMistake{};
  std::vector<Diagnostic> diagnostics{};  ///< Of options, and of whatever else has no field.

  const Run& run() const { return activeRun.get(); }
  const Trace& trace() const { return *run().trace; }
  Values items() const { return run().items(); }
  bool atEnd() const { return step == trace().lastStep(); }
  const Locale& locale() const {
    return *(preferences.locale != nullptr ? preferences.locale : host.locale);
  }

  const ModeRules& rules() const { return *Modes::rules[mode.index()]; }
  const ModeView& view() const { return *Modes::views[mode.index()]; }

  bool isTouring() const { return tourStop > 0; }
  /// Those that `panels` chose, less any that would give homework away.
  Parts parts() const;

  template <class State>
  bool isIn() const {
    return std::holds_alternative<State>(mode);
  }
};

/// One mode's state, whether or not the lesson is in that mode.
template <class State>
auto& modeState(auto& lesson) {
  return *std::get_if<State>(
      lesson.template isIn<State>() ? &lesson.mode : &lesson.otherModes[Modes::indexOf<State>]);
}

/// The walkthrough, paused at step 0.
Lesson defaultLesson();

// Each goes to the problem's sample, and keeps the method and the mode if the problem has them.
void loadProblem(Lesson& lesson, const Problem& fromCatalogue);
void loadProblem(Lesson& lesson, CustomTexts texts);
/// The same, but keeps the row, as far as the changed problem can read it.
void changeProblem(Lesson& lesson, CustomTexts texts);

/// Keeps the text in any case, and the old row unless the new one can be read.
void loadText(Lesson& lesson, std::string text, Input readAs = Input::Auto);

/// One of the text's several games. Any other index is ignored.
void loadGame(Lesson& lesson, std::size_t index);

void loadRandom(Lesson& lesson, RandomRow row);

/// Runs the same row another way. A mistake brings its own method.
void loadRun(Lesson& lesson, RunOptions options);

/// What the student has done in each mode waits for them to come back.
void switchTo(Lesson& lesson, std::size_t mode, RunOptions options);

}  // namespace coinline
