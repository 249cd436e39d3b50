// Everything a student can do, and the one function that does it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "lesson.h"

namespace coinline {
namespace action {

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
struct ChooseMistake {
  Mistake mistake;
};
struct SeekFirstWrong {};
struct TryCounterexample {};

struct ChooseMode {
  Mode mode;
};
/// The fields other than the row's.
enum class Field : std::uint8_t { Answer, Moves, Base, Recurrence, Cell };
struct Fill {
  Field field;
  std::string text;
};
/// A new quiz or a new game on the same row.
struct Restart {};

struct Pick {
  Interval cell;
};
struct CheckAnswer {};
struct AskForHint {};
/// On to the next question, past the cells that are given.
struct Continue {};

struct Take {
  Side side;
};
/// Unlike Next, it also moves for a person.
struct NextMove {};
struct ChooseOpponent {
  Opponent opponent;
};
struct ChooseSeat {
  Seat seat;
};
struct SetPeeking {
  bool on;
};

/// Plays the student's recurrence from the start, if it could be read.
struct SubmitDraft {};

/// Watches the one run that steps through a very long row.
struct ShowMap {};
/// To the step that writes the cell whose name was typed.
struct GoToCell {};
struct SetCloseUp {
  bool on;
};

struct ChooseTongue {
  Tongue tongue;
};
struct SetPageTongue {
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

struct Next {};
struct Previous {};
struct NextPass {};
struct PreviousPass {};
struct Seek {
  Step step;
};
struct Play {};
struct Pause {};
/// Pauses for a dialog or another slide. Resume lets a rival who was thinking go on.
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
/// Moves the inspection to a neighbouring filled cell or, where there is no table, to another step.
struct InspectBy {
  int rows;
  int columns;
};

using Any = std::variant<Type, Paste, Submit, Open, RefuseFile, ReadAs, ChooseGame, ChooseExample,
                         DrawRandom, Undo, Redo, Restore, ChooseMethod, ChooseOrder, ChooseMistake,
                         SeekFirstWrong, TryCounterexample, ChooseMode, Fill, Restart, Pick,
                         CheckAnswer, AskForHint, Continue, Take, NextMove, ChooseOpponent,
                         ChooseSeat, SetPeeking, SubmitDraft, ShowMap, GoToCell, SetCloseUp,
                         ChooseTongue, SetPageTongue, FillWindow, ChooseLanguage, ShowPanel,
                         SetPresenting, ReportCopy, Next, Previous, NextPass, PreviousPass, Seek,
                         Play, Pause, Suspend, Resume, SetSpeed, Tick, Inspect, Hover, InspectBy>;

}  // namespace action

using Action = action::Any;

/// A question keeps the panel, and a hidden table keeps its secrets.
bool canInspect(const Lesson& lesson);

/// Whether telling how the row comes out would spoil a quiz or a game.
bool keepsSecrets(const Lesson& lesson);

Lesson update(Lesson lesson, const Action& action);

}  // namespace coinline
