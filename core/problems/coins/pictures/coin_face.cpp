// One coin, with its value and perhaps a badge.
#include "base/characters.h"
#include "problems/coins/pictures/coin_pictures.h"

namespace coinline {
namespace {

constexpr float smallestBadgedCoin = 22;

void addBadge(Layer& layer, Rect coin, Ink ink, const std::string& text) {
  const TextStyle style{Face::MonoBold, coin.height < 36 ? 9.0F : 11.0F, Ink::OnStrong};
  const float height = style.size + 4;
  const float width = std::max(height, monoWidth(columnsOf(text), style.size) + 6);
  const Point centre{coin.centre().x, coin.bottom()};
  layer.boxes.push_back(
      {.rect = Rect::around(centre, width, height), .radius = height / 2, .fill = ink});
  layer.write(centre, text, style);
}

}  // namespace

void addCoin(Layer& layer, CoinPlace place, Coin coin, const CoinLook& look) {
  const std::string value = std::to_string(coin);
  const float diameter = place.diameter;
  const float size = std::min(place.numeralSize, std::max(8.0F, 2 * std::floor(diameter * 0.22F)));
  const float width =
      std::clamp(monoWidth(value.size(), size) + diameter * 0.3F, diameter, place.widest);
  const bool isSpeck = diameter < 9;
  const Rect rect = Rect::around(place.centre, width, isSpeck ? 9 : diameter);

  Box box{.rect = rect, .radius = isSpeck ? 0 : diameter / 2};
  if (isSpeck) {
    box.fill = look.accent.value_or(look.inPlay ? Ink::Gold : Ink::Border);
  } else {
    box.fill = look.inPlay ? Ink::Gold : Ink::Cell;
    box.stroke = look.accent.value_or(look.inPlay ? Ink::GoldRim : Ink::Border);
    box.thickness = look.accent ? std::clamp(diameter * 0.07F, 1.5F, 3.5F) : 1.25F;
  }
  layer.boxes.push_back(box);
  if (size > 0)
    layer.write(rect.centre(), value,
                {Face::MonoBold, size, look.inPlay ? Ink::OnGold : Ink::Muted});
  if (look.accent && !look.badge.empty() && diameter >= smallestBadgedCoin)
    addBadge(layer, rect, *look.accent, look.badge);
}

CoinLook endLook(Side side) {
  return {.accent = inkOf(side), .badge = format(side == Side::Left ? tr("L") : tr("R"))};
}

}  // namespace coinline
