// The problems that there are. Nothing else outside a problem's folder needs to name one.
#include "problems/coins/coin_game.h"

namespace coinline {

const Problem& defaultProblem() { return coinGame; }

}  // namespace coinline
