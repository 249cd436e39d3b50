// Everything that a student or a page can do to a lesson. Each mode adds its own.
#pragma once

#include "lesson/homework/homework_state.h"
#include "lesson/modes/mode_list.h"
#include "lesson/preferences.h"
#include "problems/method.h"

namespace coinline {

namespace action {

/// Options from a link or from attributes, in any order. Other names are ignored. A bad value
/// leaves its option as it was, and adds to the lesson's diagnostics.
struct Configure {
  std::vector<Setting> changes;
};

struct Type {
  std::string text;
};
/// Replaces the whole text, and plays at once. A long row stays out of the field.
struct Paste {
  std::string text;
};
/// Plays the typed row from the start, if it could be read.
struct Submit {};
/// A file's text, which plays at once.
struct Open {
  std::string text;
};
/// A file that is too large to be read at all.
struct RefuseFile {};
struct ReadAs {
  Input input;
};
/// One of the several in a judge's file.
struct ChooseGame {
  std::size_t index;
};
/// By its place in the catalogue.
struct ChooseProblem {
  std::size_t index;
};
/// The lecturer's own, as it was left.
struct ReturnToOwnProblem {};
struct ChooseExample {
  std::size_t index;
};
struct DrawRandom {
  std::uint32_t seed;
};
struct Undo {};
struct Redo {};
/// Opens what the browser's history kept. Back and Forward, like Undo, leave the recurrence alone.
struct Restore {
  SavedLesson saved;
  bool isReload = true;
};

struct ChooseMethod {
  const Method* method;
};
struct ChooseOrder {
  Order order;
};
/// Null for none.
struct ChooseMistake {
  const Mistake* mistake;
};
struct SeekFirstWrong {};
struct TryCounterexample {};

/// By its place in mode_list.h.
struct ChooseMode {
  std::size_t index;
};
/// Starts the mode afresh on the same row.
struct Restart {};

/// Stops count from 1.
struct GoToStop {
  int stop;
};
/// Keeps the lesson as it is.
struct LeaveTour {
  Panel panel = Panel::Steps;  ///< The one to open.
};

struct ChooseLocale {
  const Locale* locale;
};
struct SetPageLocale {
  std::string tags;  ///< In order of preference, between commas.
};
struct FillWindow {};
struct ChooseLanguage {
  Language language;
};
struct ShowPanel {
  Panel panel;
};
struct SetPresenting {
  bool on;
};
struct ReportCopy {
  Copy outcome;
};
/// Asks for the effect of the same value, and changes nothing.
struct AskBrowser {
  BrowserCommand command;
};
struct MoveCamera {
  Zoom zoom;
};
struct SetCloseUp {
  bool on;
};

struct Next {};
struct Previous {};
struct NextPass {};
struct PreviousPass {};
struct Seek {
  Step step;
};
struct Play {};
struct Pause {};
/// Shows the moves of the result again, one by one.
struct Replay {};
/// Pauses for a dialog or another slide. Resume lets a computer that was thinking go on.
struct Suspend {};
struct Resume {};
struct SetSpeed {
  int percent;
};
struct Tick {
  double seconds;
};

struct Inspect {
  std::optional<Step> step;
};
/// Inspects in passing. Over nothing, what was inspected before comes back.
struct Hover {
  std::optional<Step> step;
};
/// Of the step in focus. Nothing goes back to the chosen one.
struct PointAtCandidate {
  std::optional<int> index;
};
/// Moves the inspection to a neighbouring filled cell or, where there is no table, to another step.
struct InspectBy {
  int rows;
  int columns;
};

using Any = Modes::ActionsWith<
    Configure, Type, Paste, Submit, Open, RefuseFile, ReadAs, ChooseGame, ChooseProblem,
    ReturnToOwnProblem, ChooseExample, DrawRandom, Undo, Redo, Restore, ChooseMethod, ChooseOrder,
    ChooseMistake, SeekFirstWrong, TryCounterexample, ChooseMode, Restart, GoToStop, LeaveTour,
    ChooseLocale, SetPageLocale, FillWindow, ChooseLanguage, ShowPanel, SetPresenting, ReportCopy,
    AskBrowser, MoveCamera, SetCloseUp, Next, Previous, NextPass, PreviousPass, Seek, Play, Pause,
    Replay, Suspend, Resume, SetSpeed, Tick, Inspect, Hover, PointAtCandidate, InspectBy,
    check::RunnerReply, homework::Action>;

}  // namespace action

using Action = action::Any;

}  // namespace coinline
