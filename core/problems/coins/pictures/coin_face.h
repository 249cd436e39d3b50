// One coin, with its value and perhaps a badge.
#pragma once

#include "figure/figure.h"
#include "problems/coins/coin.h"

namespace coinline {

struct CoinLook {
  bool inPlay = true;
  std::optional<Ink> accent{};  ///< Of the rim and the badge.
  std::string badge{};
};

struct CoinPlace {
  Point centre;
  float diameter;
  float widest;  ///< A long number stretches the coin as far as this.
  float numeralSize;
};

void addCoin(Layer& layer, CoinPlace place, Coin coin, const CoinLook& look);

/// The look of an end that can be taken.
CoinLook endLook(Side side);

}  // namespace coinline
