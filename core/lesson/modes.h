// What a lesson holds for each mode. quiz.h, match.h and draft.h have the rules.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem.h"
#include "trace.h"

namespace coinline {

enum class Mode : std::uint8_t { Watch, Predict, Play, Build };
inline constexpr auto modeNames =
    std::to_array<std::string_view>({"watch", "predict", "play", "build"});

/// The student's work on one cell.
struct Guess {
  std::vector<Interval> picks{};
  bool hasFoundReads = false;
  std::string answer{};  ///< As typed.
  bool hasMissed = false;
  bool showsHint = false;

  // The last try, if it was wrong.
  std::vector<Interval> wrongPicks{};
  std::optional<Coin> wrongValue{};
  bool isUnreadable = false;
  bool isStillTyped = false;  ///< Whether the answer in the field is that try.
};

/// How the cell of the step reached came to be filled.
enum class Answered : std::uint8_t { Given, AtOnce, AfterAMiss, Shown };

struct Quiz {
  Step start = 0;       ///< Later than 0 where a link opened the quiz part-way.
  Step reached = 0;     ///< Nothing after this step has been seen.
  std::string tries{};  ///< Every try so far, as answers.h writes them.
  int right = 0;        ///< Cells found without a wrong try.
  int asked = 0;
  Answered last = Answered::Given;
  Guess guess{};
};

/// A quiz that waits while the student looks at another mode or method.
struct SavedQuiz {
  std::string table;  ///< The method and the order that it asks about.
  std::string answers;
  std::string typed{};
};

enum class Opponent : std::uint8_t { Perfect, Greedy, Human };
inline constexpr std::array<std::string_view, 3> opponentNames{"perfect", "greedy", "human"};

enum class Seat : std::uint8_t { First, Second };
inline constexpr std::array<std::string_view, 2> seatNames{"first", "second"};

struct Match {
  Opponent opponent = Opponent::Perfect;
  Seat seat = Seat::First;  ///< The student's.
  bool peeks = false;       ///< Whether the table shows.
  std::string moves{};      ///< Legal ones, an 'L' or an 'R' each.
  std::string undone{};     ///< Taken back, and next to be replayed.
  std::string text{};       ///< As typed, whether or not it could be read.
  std::optional<Problem> problem{};
  bool isSuspended = false;  ///< The computer was thinking, and will go on when the lesson resumes.
};

inline constexpr std::string_view usualBase = "a[i]";

/// The student's own recurrence.
struct Draft {
  std::string base{usualBase};
  std::string recurrence{};
  std::optional<Fault> fault{};  ///< Why they cannot be read.
  std::string lastBase{};        ///< The last texts that could be.
  std::string lastRecurrence{};
  std::shared_ptr<const Attempt> attempt{};  ///< Of those.
};

}  // namespace coinline
