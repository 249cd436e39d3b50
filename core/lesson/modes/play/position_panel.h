// Lays a position out, with the places of its controls.
#pragma once

#include "lesson/modes/play/position.h"

namespace coinline {

namespace ids {

inline constexpr ControlId opponent{"opponent"};
inline constexpr ControlId side{"side"};
inline constexpr ControlId peek{"peek"};
inline constexpr ControlId takeLeft{"take-left"};
inline constexpr ControlId takeRight{"take-right"};
inline constexpr ControlId takeBack{"take-back"};
inline constexpr ControlId nextMove{"next-move"};
inline constexpr ControlId newGame{"new-game"};
inline constexpr ControlId moves{"moves"};

}  // namespace ids

/// `error` is the message about the typed moves.
void layOutPosition(TextFlow& flow, const Position& position, bool compact, std::string_view error);

}  // namespace coinline
