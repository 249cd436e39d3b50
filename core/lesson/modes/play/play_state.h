// Play mode: the student takes coins against the computer or a friend.
#pragma once

#include <array>

#include "base/diagnostic.h"
#include "base/interval.h"
#include "lesson/effects.h"
#include "lesson/modes/mode_state.h"

namespace coinline {

enum class Opponent : std::uint8_t { Perfect, Greedy, Human };
inline constexpr std::array<std::string_view, 3> opponentNames{"perfect", "greedy", "human"};

enum class Seat : std::uint8_t { First, Second };
inline constexpr std::array<std::string_view, 2> seatNames{"first", "second"};

namespace play {

struct Take {
  Side side;
};
/// Unlike Next, it also moves for a person.
struct NextMove {};
struct TypeMoves {
  std::string text;
};
struct ChooseOpponent {
  Opponent opponent;
};
struct ChooseSeat {
  Seat seat;
};
struct SetPeeking {
  bool on;
};

using Action = std::variant<Take, NextMove, TypeMoves, ChooseOpponent, ChooseSeat, SetPeeking>;
void handle(Lesson& lesson, const Action& action, Effects& effects);

}  // namespace play

struct PlayState {
  using Action = play::Action;
  static const ModeRules rules;
  static const ModeView view;

  Opponent opponent = Opponent::Perfect;
  Seat seat = Seat::First;  ///< The student's.
  bool peeks = false;       ///< Whether the table shows.
  std::string moves{};      ///< Legal ones, an 'L' or an 'R' each.
  std::string undone{};     ///< Taken back, and next to be replayed.
  std::string text{};       ///< As typed, whether or not it could be read.
  std::optional<Diagnostic> diagnostic{};
};

}  // namespace coinline
