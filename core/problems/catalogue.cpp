// Which problem a lesson opens with.
#include "problems/coins/coin_game.h"

namespace coinline {

const Problem& defaultProblem() { return coinGame; }

}  // namespace coinline
