// What the coin game adds to the general pictures.
#pragma once

#include "pictures/picture.h"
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

extern const ItemStyle coinStyle;
extern const Picture valleyPicture;

/// The end whose coin is under the point, on the board or above the table.
std::optional<Side> endOnBoardAt(const RenderContext& context, Point point);
std::optional<Side> endAboveTableAt(const RenderContext& context, Point point);

extern const Picture boardPicture;

}  // namespace coinline
