// Reads a line of play as people write it: "LRRL", "l, r", "left -> right" or "左右".
#pragma once

#include "base/diagnostic.h"

namespace coinline {

/// One 'L' or 'R' a move, and no more of them than there are coins.
Result<std::string> readMoves(std::string_view text, std::size_t coins);

}  // namespace coinline
