// The one list of modes. Each is a folder here, whose state names its rules, its view and its
// actions.
#pragma once

#include "lesson/modes/build/build_state.h"
#include "lesson/modes/check/check_state.h"
#include "lesson/modes/edit/edit_state.h"
#include "lesson/modes/play/play_state.h"
#include "lesson/modes/predict/predict_state.h"
#include "lesson/modes/watch/watch_state.h"

namespace coinline {

template <class... Each>
struct ModeList {
  using State = std::variant<Each...>;
  using States = std::array<State, sizeof...(Each)>;

  /// The given actions and those of every mode.
  template <class... Shared>
  using ActionsWith = std::variant<Shared..., typename Each::Action...>;

  static constexpr std::array rules{&Each::rules...};
  static constexpr std::array views{&Each::view...};

  template <class One>
  static constexpr std::size_t indexOf =
      std::variant<const Each*...>(static_cast<const One*>(nullptr)).index();

  static States initialStates() { return {Each{}...}; }
};

/// In the order of their buttons. The first is the default.
using Modes = ModeList<WatchState, PredictState, PlayState, BuildState, CheckState, EditState>;

}  // namespace coinline
