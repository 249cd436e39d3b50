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
struct ChooseExample {
  std::size_t index;
};
struct DrawRandom {
  std::uint32_t seed;
};

struct ChooseMethod {
  const Method* method;
};
struct ChooseOrder {
  Order order;
};
/// Also goes to the first step that it spoils.
struct ChooseMistake {
  Mistake mistake;
};
struct SeekFirstWrong {};
struct TryCounterexample {};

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
  int step;
};
struct Play {};
struct Pause {};
struct SetSpeed {
  int percent;
};
struct Tick {
  double seconds;
};

struct Inspect {
  std::optional<int> step;
};
/// Moves the inspection to a neighbouring filled cell or, where there is no table, to another step.
struct InspectBy {
  int rows;
  int columns;
};

}  // namespace action

using Action =
    std::variant<action::Type, action::Submit, action::Open, action::RefuseFile,
                 action::SetPresenting, action::ReadAs, action::ChooseExample, action::DrawRandom,
                 action::ChooseMethod, action::ChooseOrder, action::ChooseMistake,
                 action::SeekFirstWrong, action::TryCounterexample, action::ChooseLanguage,
                 action::ShowPanel, action::ReportCopy, action::Next, action::Previous,
                 action::NextPass, action::PreviousPass, action::Seek, action::Play, action::Pause,
                 action::SetSpeed, action::Tick, action::Inspect, action::InspectBy>;

Lesson update(Lesson lesson, const Action& action);

}  // namespace coinline
