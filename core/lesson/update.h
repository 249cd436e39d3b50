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
struct ReadAs {
  Input input;
};
struct ChooseExample {
  std::size_t index;
};
struct DrawRandom {
  std::uint32_t seed;
};

struct Next {};
struct Previous {};
struct NextDiagonal {};
struct PreviousDiagonal {};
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
  std::optional<Interval> cell;
};
/// Moves the inspection to a neighbouring filled cell.
struct InspectBy {
  int rows;
  int columns;
};

}  // namespace action

using Action =
    std::variant<action::Type, action::Submit, action::ReadAs, action::ChooseExample,
                 action::DrawRandom, action::Next, action::Previous, action::NextDiagonal,
                 action::PreviousDiagonal, action::Seek, action::Play, action::Pause,
                 action::SetSpeed, action::Tick, action::Inspect, action::InspectBy>;

Lesson update(Lesson lesson, const Action& action);

}  // namespace coinline
