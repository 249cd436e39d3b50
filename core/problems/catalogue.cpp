#include "problems/catalogue.h"

#include "problems/coins/coin_game.h"
#include "problems/engine/recurrence_problem.h"

namespace coinline {

// Each is a file in catalogue/.
extern const Definition coinsTwo;
extern const Definition stoneGameSeven;
extern const Definition palindrome;
extern const Definition mergeStones;
extern const Definition matrixChain;
extern const Definition balloons;
extern const Definition optimalBst;

namespace {

template <const Definition& Defined>
const Problem& problemOf() {
  static const RecurrenceProblem made(Defined);
  return made.problem();
}

template <const Definition& Defined>
CatalogueEntry entryOf() {
  return {Defined.name, Defined.title, Defined.teaches, problemOf<Defined>};
}

}  // namespace

std::span<const CatalogueEntry> catalogue() {
  static const std::array entries{CatalogueEntry{coinGame.name, coinGame.title, coinGame.teaches,
                                                 []() -> const Problem& { return coinGame; }},
                                  entryOf<coinsTwo>(),
                                  entryOf<stoneGameSeven>(),
                                  entryOf<palindrome>(),
                                  entryOf<mergeStones>(),
                                  entryOf<matrixChain>(),
                                  entryOf<balloons>(),
                                  entryOf<optimalBst>()};
  return entries;
}

}  // namespace coinline
